import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { clientAddress } from "~/.server/web/connection";
import { type FormReply, readForm } from "~/.server/web/forms";
import { redirectTo } from "~/.server/web/respond";
import { currentCustomer, signedOutHeaders } from "~/.server/web/session";
import { CheckedForm } from "~/components/forms/checked-form";
import { Checkbox } from "~/components/forms/choice-fields";
import { SubmitButton } from "~/components/forms/submit-button";
import { PasswordField } from "~/components/forms/text-fields";
import { useCheckedForm } from "~/components/forms/use-checked-form";
import type { PageHandle } from "~/components/layout/page-handle";
import { PrivateHeading } from "~/components/layout/private-heading";
import { Link } from "~/components/ui/navigation";
import { Notice } from "~/components/ui/notice";
import { confirmPassword, hasPassword } from "~/domain/customers/profile.server";
import { accountDeletionSchema } from "~/domain/customers/schemas";
import { openOrders } from "~/domain/orders/orders.server";
import { deleteAccount } from "~/domain/workflows/account/delete-account.server";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/my-data";

export const handle: PageHandle = { i18n: ["signIn"] };

export async function loader(args: Route.LoaderArgs): Promise<{ hasOpenOrders: boolean; hasPassword: boolean }> {
  const { id } = currentCustomer(args);
  return { hasOpenOrders: (await openOrders(id)).length > 0, hasPassword: await hasPassword(id) };
}

export async function action(args: Route.ActionArgs): Promise<Response | FormReply> {
  const customer = currentCustomer(args);
  const form = await readForm(args, accountDeletionSchema(await hasPassword(customer.id)));
  if (!form.ok) return form.reply;
  const confirmed = await confirmPassword(customer, form.value.currentPassword, clientAddress(args));
  if (!confirmed.ok) return form.refuse(confirmed);
  await deleteAccount(customer);
  return redirectTo(args, "/login", { headers: await signedOutHeaders(), toast: "myData.deleted" });
}

export default function MyData({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  const schema = accountDeletionSchema(loaderData.hasPassword);
  const [form, fields] = useCheckedForm({ id: "deletion", schema, lastResult: actionData });
  return (
    <>
      <PrivateHeading title={t("account.tabs.my-data")} />
      <section className="card stack narrow">
        <h2>{t("myData.downloadTitle")}</h2>
        <p className="muted">{t("myData.downloadText")}</p>
        <Link className="button secondary" to="/profile/my-data/download" reloadDocument>
          <Download size={18} />
          {t("myData.download")}
        </Link>
      </section>
      <section className="card stack narrow">
        <h2>{t("myData.deleteTitle")}</h2>
        <CheckedForm form={form}>
          <p className="muted">{t("myData.deleteText")}</p>
          {loaderData.hasOpenOrders && <Notice tone="waiting">{t("myData.openOrders")}</Notice>}
          {loaderData.hasPassword ? (
            <PasswordField
              field={fields.currentPassword}
              label={t("fields.currentPassword")}
              autoComplete="current-password"
            />
          ) : (
            <Checkbox field={fields.understood} label={t("noPassword.deletionUnderstood")} />
          )}
          <SubmitButton className="button danger">{t("myData.delete")}</SubmitButton>
        </CheckedForm>
      </section>
    </>
  );
}
