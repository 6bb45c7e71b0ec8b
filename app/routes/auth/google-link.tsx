import type { ReactNode } from "react";
import { useLocation } from "react-router";
import { clientAddress, type RouteArgs } from "~/.server/web/connection";
import { type FormReply, readForm } from "~/.server/web/forms";
import { redirectTo } from "~/.server/web/respond";
import { AuthCard } from "~/components/auth/auth-card";
import { GoogleAccount } from "~/components/auth/google";
import { CheckedForm } from "~/components/forms/checked-form";
import { SubmitButton } from "~/components/forms/submit-button";
import { PasswordField } from "~/components/forms/text-fields";
import { useCheckedForm } from "~/components/forms/use-checked-form";
import { Link } from "~/components/ui/navigation";
import { type GoogleIdentity, linkGoogle, phoneWithSameEmail } from "~/domain/customers/google.server";
import { googleLinkSchema } from "~/domain/customers/schemas";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/google-link";
import { pendingSignUpCookie, requirePendingSignUp } from "./google-cookies.server";
import { finishSignIn, returnQueryOf, skipIfSignedIn } from "./sign-in-flow.server";

type Shared = "email" | "phone";

/** The account that this Google account would join, and what the two have in common. */
async function match(args: RouteArgs): Promise<{ identity: GoogleIdentity; phone: string; shared: Shared }> {
  const { identity, takenPhone } = await requirePendingSignUp(args);
  const phone = await phoneWithSameEmail(identity);
  if (phone) return { identity, phone, shared: "email" };
  if (takenPhone) return { identity, phone: takenPhone, shared: "phone" };
  throw redirectTo(args, `/auth/google/phone${returnQueryOf(args)}`);
}

export async function loader(args: Route.LoaderArgs): Promise<{ email: string; shared: Shared }> {
  skipIfSignedIn(args);
  const { identity, shared } = await match(args);
  return { email: identity.email, shared };
}

export async function action(args: Route.ActionArgs): Promise<Response | FormReply> {
  const { identity, phone } = await match(args);
  const form = await readForm(args, googleLinkSchema);
  if (!form.ok) return form.reply;
  const linked = await linkGoogle(identity, { phone, password: form.value.password }, clientAddress(args));
  if (!linked.ok) return form.refuse(linked);
  return pendingSignUpCookie.clear(await finishSignIn(args, linked.value, "auth.welcomeBack"));
}

export default function GoogleLink({ loaderData: { email, shared }, actionData }: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  const { search } = useLocation();
  const [form, fields] = useCheckedForm({ id: "google", schema: googleLinkSchema, lastResult: actionData });
  return (
    <AuthCard title={t("google.linkTitle")} intro={t(`google.linkIntro.${shared}`)}>
      <GoogleAccount email={email} />
      <CheckedForm form={form} replace>
        <PasswordField field={fields.password} label={t("fields.password")} autoComplete="current-password" />
        <SubmitButton>{t("google.link")}</SubmitButton>
      </CheckedForm>
      <div className="spread">
        <Link className="text-button" to={`/forgot-password${search}`}>
          {t("pages.forgot-password")}
        </Link>
        {shared === "phone" && (
          <Link className="text-button" to={`/auth/google/phone${search}`}>
            {t("google.otherPhone")}
          </Link>
        )}
      </div>
    </AuthCard>
  );
}
