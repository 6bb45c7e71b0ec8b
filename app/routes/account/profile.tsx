import type { ReactNode } from "react";
import { Outlet } from "react-router";
import { AccountLayout } from "~/components/account/account-layout";

export default function Profile(): ReactNode {
  return (
    <AccountLayout>
      <Outlet />
    </AccountLayout>
  );
}
