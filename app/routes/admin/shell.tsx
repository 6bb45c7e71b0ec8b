import type { ReactNode } from "react";
import { Outlet } from "react-router";
import { commonShellData } from "~/.server/web/screens/shell-data";
import { optionalStaffSession, staffSessionMiddleware } from "~/.server/web/staff-session";
import { toastMiddleware } from "~/.server/web/toast";
import { AdminShell, type AdminShellData } from "~/components/admin/admin-shell";
import type { PageHandle } from "~/components/layout/page-handle";
import { countUnanswered } from "~/domain/contact/inbox.server";
import { getSettings } from "~/domain/settings/settings.server";
import { may } from "~/domain/staff/staff";
import { countFailures } from "~/domain/workflows/messages/failures.server";
import { countLowReviews } from "~/domain/workflows/reviews/moderation.server";
import type { Route } from "./+types/shell";

export const handle: PageHandle = {
  i18n: ["problems", "account", "signIn", "checkout", "gifts", "orders", "payments", "map", "admin"],
  robots: "disallow",
};

export const middleware: Route.MiddlewareFunction[] = [staffSessionMiddleware, toastMiddleware];

export async function loader(args: Route.LoaderArgs): Promise<AdminShellData> {
  const member = optionalStaffSession(args)?.member;

  return {
    shell: { ...(await commonShellData(args, await getSettings())), categories: [], occasions: [], cities: [] },
    staff: member && {
      ...member,
      badges: {
        inbox: may(member, "customers") ? (await countUnanswered()) + (await countLowReviews()) : 0,
        manage: may(member, "manage") ? await countFailures() : 0,
      },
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
