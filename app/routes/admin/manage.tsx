import type { ReactNode } from "react";
import { AdminPage } from "~/components/admin/admin-page";
import { ManageLinks } from "~/components/admin/manage-links";
import { countFailures } from "~/domain/workflows/messages/failures.server";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/manage";

export async function loader(): Promise<{ failedMessages: number }> {
  return { failedMessages: await countFailures() };
}

export default function Manage({ loaderData }: Route.ComponentProps): ReactNode {
  return (
    <AdminPage title={useTranslation().t("admin.nav.manage")}>
      <ManageLinks {...loaderData} />
    </AdminPage>
  );
}
