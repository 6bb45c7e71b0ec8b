import type { ReactNode } from "react";
import type { FormReply } from "~/.server/web/forms";
import { found, stayOn } from "~/.server/web/respond";
import { currentStaff } from "~/.server/web/staff-session";
import { AdminPage, Tabs } from "~/components/admin/admin-page";
import { EditFormView } from "~/components/admin/editing/edit-form";
import { FeedAddresses } from "~/components/admin/feed-addresses";
import type { PageHandle } from "~/components/layout/page-handle";
import { useSaveKey, useShell } from "~/components/layout/shell-data";
import { Link } from "~/components/ui/navigation";
import { WALLETS } from "~/domain/shared/payment-methods";
import { withAudit } from "~/domain/workflows/editing/audited.server";
import type { Typed, Values } from "~/domain/workflows/editing/form";
import { readSettingsSection, saveSettingsSection } from "~/domain/workflows/editing/settings-store.server";
import { SETTINGS_FORMS, SETTINGS_SECTIONS, type SettingsSection } from "~/domain/workflows/editing/shop-forms";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/settings";
import { readEditForm, shownValues } from "./edit-form.server";

export const handle: PageHandle = { typedForm: "edit" };

function sectionAt({ section = "shop" }: { section?: string }): SettingsSection {
  return found(SETTINGS_SECTIONS.find((name) => name === section));
}

export async function loader(
  args: Route.LoaderArgs,
): Promise<{ section: SettingsSection; values: Record<string, Typed> }> {
  const section = sectionAt(args.params);
  return { section, values: shownValues(SETTINGS_FORMS[section], await readSettingsSection(section)) };
}

export async function action(args: Route.ActionArgs): Promise<Response | FormReply> {
  const section = sectionAt(args.params);
  const form = await readEditForm<Values>(args, SETTINGS_FORMS[section], () => readSettingsSection(section));
  if (!form.ok) return form.reply;
  const saved = await withAudit(
    currentStaff(args),
    {
      form: SETTINGS_FORMS[section],
      path: `/admin/settings/${section}`,
      before: await readSettingsSection(section),
      after: form.value,
    },
    () => saveSettingsSection(section, form.value),
  );
  if (!saved.ok) return form.refuse(saved);
  return stayOn(args, `/admin/settings/${section}`, { toast: "admin.saved" });
}

const WITHOUT_WALLETS = { ...SETTINGS_FORMS.payment, unseen: () => [...WALLETS] };

export default function Settings({ loaderData: { section, values }, actionData }: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  const {
    gateways,
    shop: { vatNumber },
  } = useShell();
  const tabs = SETTINGS_SECTIONS.filter((name) => name !== "seller" || vatNumber).map((name) => ({
    to: `/admin/settings/${name}`,
    label: t(`admin.settings.${name}`),
    isCurrent: name === section,
  }));
  return (
    <AdminPage title={t("admin.settings.title")} back="manage" width="medium">
      <Tabs label={t("admin.settings.title")} tabs={tabs} wraps />
      <EditFormView
        key={section + useSaveKey()}
        form={section === "payment" && !gateways.includes("card") ? WITHOUT_WALLETS : SETTINGS_FORMS[section]}
        values={values}
        lastResult={actionData}
      >
        {section === "seller" && (
          <Link className="text-button" to="/admin/zatca">
            {t("admin.zatca.title")}
          </Link>
        )}
      </EditFormView>
      {section === "marketing" && <FeedAddresses />}
    </AdminPage>
  );
}
