import type { ReactNode } from "react";
import { useLocation } from "react-router";
import { type FormReply, readForm } from "~/.server/web/forms";
import { AuthCard } from "~/components/auth/auth-card";
import { CodeField, NewPasswordFields } from "~/components/auth/identity-fields";
import { CheckedForm } from "~/components/forms/checked-form";
import { SubmitButton } from "~/components/forms/submit-button";
import { useCheckedForm } from "~/components/forms/use-checked-form";
import { Link } from "~/components/ui/navigation";
import { RESET } from "~/domain/customers/password-reset";
import { resetByCode } from "~/domain/customers/reset-password.server";
import { resetByCodeSchema } from "~/domain/customers/schemas";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/reset-by-code";
import { finishSignIn } from "./sign-in-flow.server";

export async function action(args: Route.ActionArgs): Promise<Response | FormReply> {
  const form = await readForm(args, resetByCodeSchema);
  if (!form.ok) return form.reply;
  const reset = await resetByCode(args.params.ticket, form.value);
  return reset.ok ? finishSignIn(args, reset.value, "password.changed") : form.refuse(reset);
}

export default function ResetByCode({ actionData }: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  const { search } = useLocation();
  const [form, fields] = useCheckedForm({ id: "reset", schema: resetByCodeSchema, lastResult: actionData });
  const life = t("time.minutes", { count: RESET.codeMinutes });
  return (
    <AuthCard title={t("reset.title")} intro={t("reset.codeSent", { life })}>
      <CheckedForm form={form} replace>
        <CodeField field={fields.code} />
        <NewPasswordFields fields={fields} label={t("fields.newPassword")} />
        <SubmitButton>{t("reset.save")}</SubmitButton>
      </CheckedForm>
      <p className="auth-switch">
        {t("reset.stuck")}{" "}
        <Link className="link" to={`/forgot-password${search}`}>
          {t("reset.askAgain")}
        </Link>
      </p>
    </AuthCard>
  );
}
