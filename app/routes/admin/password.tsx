import type { ReactNode } from "react";
import { clientAddress } from "~/.server/web/connection";
import { type FormReply, readForm } from "~/.server/web/forms";
import { redirectTo } from "~/.server/web/respond";
import { currentStaff, staffSignedInHeaders } from "~/.server/web/staff-session";
import { NewPasswordFields } from "~/components/auth/identity-fields";
import { CheckedForm } from "~/components/forms/checked-form";
import { SubmitButton } from "~/components/forms/submit-button";
import { PasswordField } from "~/components/forms/text-fields";
import { useCheckedForm } from "~/components/forms/use-checked-form";
import { PrivateHeading } from "~/components/layout/private-heading";
import { LIMITS } from "~/domain/shared/limits";
import { staffPasswordSchema } from "~/domain/staff/schemas";
import { changeOwnPassword } from "~/domain/staff/staff.server";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/password";

export async function action(args: Route.ActionArgs): Promise<Response | FormReply> {
  const form = await readForm(args, staffPasswordSchema);
  if (!form.ok) return form.reply;
  const changed = await changeOwnPassword(currentStaff(args), form.value, clientAddress(args));
  if (!changed.ok) return form.refuse(changed);
  return redirectTo(args, "/admin", { headers: await staffSignedInHeaders(changed.value), toast: "password.changed" });
}

export default function StaffPassword({ actionData }: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  const [form, fields] = useCheckedForm({ id: "password", schema: staffPasswordSchema, lastResult: actionData });
  return (
    <div className="container page narrow stack">
      <PrivateHeading title={t("password.change")} />
      <CheckedForm form={form} className="card form">
        <PasswordField
          field={fields.currentPassword}
          label={t("fields.currentPassword")}
          autoComplete="current-password"
        />
        <NewPasswordFields shortest={LIMITS.shortestStaffPassword} fields={fields} label={t("fields.newPassword")} />
        <SubmitButton>{t("password.change")}</SubmitButton>
      </CheckedForm>
    </div>
  );
}
