import type { ReactNode } from "react";
import { Outlet } from "react-router";
import { optionalStaffSession, staffSessionMiddleware } from "~/.server/http/staff-session";
import { toastMiddleware } from "~/.server/http/toast";
import { AdminShell, type AdminShellData } from "~/components/admin/admin-shell";
import { countUnanswered } from "~/domain/contact/inbox.server";
import { countFailures } from "~/domain/messages/failures.server";
import { getSettings } from "~/domain/settings/settings.server";
import { commonShellData } from "../shell-data.server";
import type { Route } from "./+types/shell";

export const middleware: Route.MiddlewareFunction[] = [staffSessionMiddleware, toastMiddleware];

export async function loader(args: Route.LoaderArgs): Promise<AdminShellData> {
  const member = optionalStaffSession(args)?.member;
  const isOwner = member?.role === "owner";
  return {
    shell: { ...commonShellData(args, await getSettings()), categories: [], occasions: [], cities: [] },
    staff: member && {
      ...member,
      badges: isOwner ? { inbox: await countUnanswered(), manage: await countFailures() } : {},
    },
  };
}

export default function AdminShellRoute({ loaderData }: Route.ComponentProps): ReactNode {
  return (
    <AdminShell {...loaderData}>
      <Outlet />
    </AdminShell>
  );
}
