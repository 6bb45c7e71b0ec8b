import type { ReactNode } from "react";
import { clientAddress } from "~/.server/web/connection";
import { type FormReply, readForm } from "~/.server/web/forms";
import { redirectTo } from "~/.server/web/respond";
import { AuthCard } from "~/components/auth/auth-card";
import { Agreement } from "~/components/auth/auth-forms";
import { GoogleAccount } from "~/components/auth/google";
import { CheckedForm } from "~/components/forms/checked-form";
import { SubmitButton } from "~/components/forms/submit-button";
import { PhoneField, TextField } from "~/components/forms/text-fields";
import { useCheckedForm } from "~/components/forms/use-checked-form";
import type { PageHandle } from "~/components/layout/page-handle";
import { registerWithGoogle } from "~/domain/customers/google.server";
import { googleRegistrationSchema } from "~/domain/customers/schemas";
import { phoneDoubt } from "~/domain/shared/phone";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/google-phone";
import { pendingSignUpCookie, requirePendingSignUp } from "./google-cookies.server";
import { finishSignIn, returnQueryOf, skipIfSignedIn } from "./sign-in-flow.server";

export const handle: PageHandle = { typedForm: "google" };

export async function loader(args: Route.LoaderArgs): Promise<{ name: string; email: string }> {
  skipIfSignedIn(args);
  const { name, email } = (await requirePendingSignUp(args)).identity;
  return { name, email };
}

export async function action(args: Route.ActionArgs): Promise<Response | FormReply> {
  const { identity } = await requirePendingSignUp(args);
  const form = await readForm(args, googleRegistrationSchema);
  if (!form.ok) return form.reply;
  const question = form.askOnce(phoneDoubt(form.value.phone));
  if (question) return question;

  const registered = await registerWithGoogle(identity, form.value, clientAddress(args));
  if (registered.ok) return pendingSignUpCookie.clear(await finishSignIn(args, registered.value, "auth.welcome"));
  if (registered.code === "tooManyTries") return form.refuse(registered);
  const toLinking = redirectTo(args, `/auth/google/link${returnQueryOf(args)}`);
  return pendingSignUpCookie.keep(toLinking, { identity, takenPhone: form.value.phone });
}

export default function GooglePhone({ loaderData: { name, email }, actionData }: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  const [form, fields] = useCheckedForm({
    id: "google",
    schema: googleRegistrationSchema,
    lastResult: actionData,
    defaultValue: { name },
  });
  return (
    <AuthCard title={t("google.phoneTitle")} intro={t("google.phoneIntro")}>
      <GoogleAccount email={email} />
      <CheckedForm form={form} replace>
        <TextField field={fields.name} label={t("fields.name")} autoComplete="name" />
        <PhoneField field={fields.phone} label={t("fields.phone")} />
        <Agreement />
        <SubmitButton>{t("auth.register")}</SubmitButton>
      </CheckedForm>
    </AuthCard>
  );
}
