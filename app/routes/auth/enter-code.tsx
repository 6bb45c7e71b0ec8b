import type { ReactNode } from "react";
import { useLocation } from "react-router";
import { clientAddress } from "~/.server/web/connection";
import type { FormReply } from "~/.server/web/forms";
import { readForm, toastRefusal } from "~/.server/web/forms";
import { redirectTo } from "~/.server/web/respond";
import { optionalSession } from "~/.server/web/session";
import { AuthCard } from "~/components/auth/auth-card";
import { Agreement } from "~/components/auth/auth-forms";
import { CodeField } from "~/components/auth/identity-fields";
import { CheckedForm } from "~/components/forms/checked-form";
import { SubmitButton } from "~/components/forms/submit-button";
import { TextField } from "~/components/forms/text-fields";
import { useCheckedForm } from "~/components/forms/use-checked-form";
import type { PageHandle } from "~/components/layout/page-handle";
import { useShell } from "~/components/layout/shell-data";
import { Form, HiddenFields, Link } from "~/components/ui/navigation";
import { Notice } from "~/components/ui/notice";
import { RESET } from "~/domain/customers/password-reset";
import { signInCodeSchema } from "~/domain/customers/schemas";
import { phoneOfTicket, signInByCode } from "~/domain/customers/sign-in-code.server";
import { offersWhatsApp } from "~/domain/messages/channels.server";
import { formatPhone } from "~/domain/shared/phone";
import { refuse } from "~/domain/shared/result";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/enter-code";
import { finishSignIn, returnQueryOf } from "./sign-in-flow.server";

export const handle: PageHandle = { typedForm: "enter-code" };

const GREETINGS = { registered: "auth.welcome", returned: "auth.welcomeBack", secured: "code.secured" } as const;

export async function loader(args: Route.LoaderArgs): Promise<{ phone: string; hasWhatsApp: boolean }> {
  const phone = await phoneOfTicket(args.params.ticket);
  if (phone) return { phone, hasWhatsApp: offersWhatsApp() };
  if (!optionalSession(args)) toastRefusal(args, refuse("resetCodeSpent"));
  throw redirectTo(args, `/login${returnQueryOf(args)}`);
}

export async function action(args: Route.ActionArgs): Promise<Response | FormReply> {
  const { phone } = await loader(args);
  const form = await readForm(args, signInCodeSchema);
  if (!form.ok) return form.reply;
  const signedInAs = optionalSession(args)?.customer.id;
  const signedIn = await signInByCode({ phone, ...form.value, signedInAs }, clientAddress(args));
  if (!signedIn.ok) return form.refuse(signedIn);
  const { customerId, outcome } = signedIn.value;
  return finishSignIn(args, signedIn.value, customerId === signedInAs ? "code.proved" : GREETINGS[outcome]);
}

export default function EnterCode({
  loaderData: { phone, hasWhatsApp },
  actionData,
  params,
}: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  const { search } = useLocation();
  const { codeChannel, customer } = useShell();
  const [form, fields] = useCheckedForm({ id: "enter-code", schema: signInCodeSchema, lastResult: actionData });
  const life = t("time.minutes", { count: RESET.codeMinutes });
  return (
    <AuthCard title={t("code.enter")} intro={t("code.sent", { phone: `\u2066${formatPhone(phone)}\u2069`, life })}>
      {codeChannel === "log" && <Notice>{t("code.demo")}</Notice>}
      {hasWhatsApp && <p className="muted">{t("code.maybeWhatsApp")}</p>}
      <CheckedForm form={form} replace>
        <CodeField field={fields.code} />
        {!customer && (
          <TextField
            field={fields.name}
            label={t("code.name")}
            hint={t("code.nameHint")}
            autoComplete="name"
            aria-required={false}
          />
        )}
        {!customer && <Agreement />}
        <SubmitButton>{t("code.confirm")}</SubmitButton>
      </CheckedForm>
      <Form className="spread" action={`/login/code${search ? `${search}&` : "?"}again=${params.ticket}`} replace>
        <HiddenFields values={{ phone }} />
        <SubmitButton className="text-button">{t("code.resend")}</SubmitButton>
        {!customer && (
          <Link className="text-button" to={`/login${search}`}>
            {t("code.otherNumber")}
          </Link>
        )}
      </Form>
    </AuthCard>
  );
}
