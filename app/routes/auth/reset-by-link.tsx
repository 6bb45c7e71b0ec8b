import type { ReactNode } from "react";
import { type FormReply, readForm } from "~/.server/web/forms";
import { fail } from "~/.server/web/respond";
import { AuthCard } from "~/components/auth/auth-card";
import { NewPasswordFields } from "~/components/auth/identity-fields";
import { CheckedForm } from "~/components/forms/checked-form";
import { SubmitButton } from "~/components/forms/submit-button";
import { useCheckedForm } from "~/components/forms/use-checked-form";
import { findResetLink, resetByLink } from "~/domain/customers/reset-password.server";
import { newPasswordSchema } from "~/domain/customers/schemas";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/reset-by-link";
import { finishSignIn } from "./sign-in-flow.server";

export async function loader({ params }: Route.LoaderArgs): Promise<null> {
  return (await findResetLink(params.token)) ? null : fail(404, "linkExpired");
}

export async function action(args: Route.ActionArgs): Promise<Response | FormReply> {
  const form = await readForm(args, newPasswordSchema);
  if (!form.ok) return form.reply;
  const reset = await resetByLink(args.params.token, form.value.password);
  return reset.ok ? finishSignIn(args, reset.value, "password.changed") : fail(404, "linkExpired");
}

export default function ResetByLink({ actionData }: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  const [form, fields] = useCheckedForm({ id: "reset", schema: newPasswordSchema, lastResult: actionData });
  return (
    <AuthCard title={t("reset.title")} intro={t("reset.signsOut")}>
      <CheckedForm form={form} replace>
        <NewPasswordFields fields={fields} label={t("fields.newPassword")} />
        <SubmitButton>{t("reset.save")}</SubmitButton>
      </CheckedForm>
    </AuthCard>
  );
}
