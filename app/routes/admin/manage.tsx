import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { AdminPage } from "~/components/admin/admin-page";
import { ManageLinks } from "~/components/admin/manage-links";

export default function Manage(): ReactNode {
  return (
    <AdminPage title={useTranslation().t("admin.nav.manage")}>
      <ManageLinks />
    </AdminPage>
  );
}
