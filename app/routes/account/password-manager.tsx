import type { ReactNode } from "react";
import { clientAddress } from "~/.server/web/connection";
import { type FormReply, readForm } from "~/.server/web/forms";
import { stayOn } from "~/.server/web/respond";
import { currentSession } from "~/.server/web/session";
import { NewPasswordFields } from "~/components/auth/identity-fields";
import { CheckedForm } from "~/components/forms/checked-form";
import { SubmitButton } from "~/components/forms/submit-button";
import { PasswordField } from "~/components/forms/text-fields";
import { useCheckedForm } from "~/components/forms/use-checked-form";
import type { PageHandle } from "~/components/layout/page-handle";
import { PrivateHeading } from "~/components/layout/private-heading";
import { useSaveKey } from "~/components/layout/shell-data";
import { changePassword, confirmPassword, hasPassword } from "~/domain/customers/profile.server";
import { passwordChangeSchema } from "~/domain/customers/schemas";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/password-manager";

export const handle: PageHandle = { i18n: ["signIn"] };

export async function loader(args: Route.LoaderArgs): Promise<{ hasPassword: boolean }> {
  return { hasPassword: await hasPassword(currentSession(args).customer.id) };
}

export async function action(args: Route.ActionArgs): Promise<Response | FormReply> {
  const session = currentSession(args);
  const form = await readForm(args, passwordChangeSchema(await hasPassword(session.customer.id)));
  if (!form.ok) return form.reply;
  const confirmed = await confirmPassword(session.customer, form.value.currentPassword, clientAddress(args));
  if (!confirmed.ok) return form.refuse(confirmed);
  await changePassword(session, form.value.password);
  return stayOn(args, "/profile/password-manager", { toast: "password.changed" });
}

export default function PasswordManager({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <PrivateHeading title={t("account.tabs.password-manager")} />
      <PasswordForm key={useSaveKey()} loaderData={loaderData} actionData={actionData} />
    </>
  );
}

function PasswordForm({ loaderData, actionData }: Pick<Route.ComponentProps, "loaderData" | "actionData">): ReactNode {
  const { t } = useTranslation();
  const isChange = loaderData.hasPassword;
  const [form, fields] = useCheckedForm({
    id: "password",
    schema: passwordChangeSchema(isChange),
    lastResult: actionData,
  });
  return (
    <CheckedForm form={form} className="card form narrow">
      <p className="muted">{t(isChange ? "password.intro" : "noPassword.intro")}</p>
      {isChange && (
        <PasswordField
          field={fields.currentPassword}
          label={t("fields.currentPassword")}
          autoComplete="current-password"
        />
      )}
      <NewPasswordFields fields={fields} label={t("fields.newPassword")} />
      <SubmitButton>{t(isChange ? "password.change" : "noPassword.set")}</SubmitButton>
    </CheckedForm>
  );
}
