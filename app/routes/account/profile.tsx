import type { ReactNode } from "react";
import { Outlet } from "react-router";
import { AccountLayout } from "~/components/account/account-layout";
import { offersReminders } from "~/domain/messages/channels.server";
import type { Route } from "./+types/profile";

export function loader(): { hasReminders: boolean } {
  return { hasReminders: offersReminders() };
}

export default function Profile({ loaderData }: Route.ComponentProps): ReactNode {
  return (
    <AccountLayout {...loaderData}>
      <Outlet />
    </AccountLayout>
  );
}
