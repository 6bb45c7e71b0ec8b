import type { ReactNode } from "react";
import { AdminPage } from "~/components/admin/admin-page";
import { ManageLinks } from "~/components/admin/manage-links";
import { untranslatedPage } from "~/domain/workflows/editing/untranslated.server";
import { countFailures } from "~/domain/workflows/messages/failures.server";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/manage";

export async function loader(): Promise<{ failedMessages: number; untranslated: number }> {
  return { failedMessages: await countFailures(), untranslated: (await untranslatedPage(1)).total };
}

export default function Manage({ loaderData }: Route.ComponentProps): ReactNode {
  return (
    <AdminPage title={useTranslation().t("admin.nav.manage")}>
      <ManageLinks {...loaderData} />
    </AdminPage>
  );
}
