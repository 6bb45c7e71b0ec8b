import type { ReactNode } from "react";
import { clientAddress, type RouteArgs } from "~/.server/web/connection";
import { type FormReply, readForm } from "~/.server/web/forms";
import { localeOf } from "~/.server/web/i18n";
import { localPath, queryOf, redirectTo } from "~/.server/web/respond";
import { optionalStaffSession, staffSignedInHeaders } from "~/.server/web/staff-session";
import { CheckedForm } from "~/components/forms/checked-form";
import { SubmitButton } from "~/components/forms/submit-button";
import { EmailField, PasswordField } from "~/components/forms/text-fields";
import { useCheckedForm } from "~/components/forms/use-checked-form";
import type { PageHandle } from "~/components/layout/page-handle";
import { PrivateHeading } from "~/components/layout/private-heading";
import { staffSignInSchema } from "~/domain/staff/schemas";
import { signInStaff } from "~/domain/staff/sessions.server";
import { hasOwner, noteStaffLanguage } from "~/domain/staff/staff.server";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/login";

export const handle: PageHandle = { typedForm: "login" };

const nextPage = (args: RouteArgs): string => localPath(queryOf(args).get("next")) ?? "/admin";

export async function loader(args: Route.LoaderArgs): Promise<{ hasOwner: boolean }> {
  if (optionalStaffSession(args)) throw redirectTo(args, nextPage(args));
  return { hasOwner: await hasOwner() };
}

export async function action(args: Route.ActionArgs): Promise<Response | FormReply> {
  const form = await readForm(args, staffSignInSchema);
  if (!form.ok) return form.reply;
  const signedIn = await signInStaff(form.value, clientAddress(args));
  if (!signedIn.ok) return form.refuse(signedIn);
  await noteStaffLanguage(form.value.email, localeOf(args));
  return redirectTo(args, nextPage(args), { headers: await staffSignedInHeaders(signedIn.value) });
}

export default function StaffLogin({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  const [form, fields] = useCheckedForm({ id: "login", schema: staffSignInSchema, lastResult: actionData });
  return (
    <div className="container page narrow stack">
      <PrivateHeading title={t("admin.access.login")} />
      <CheckedForm form={form} className="card form">
        <EmailField field={fields.email} label={t("fields.email")} />
        <PasswordField field={fields.password} label={t("fields.password")} autoComplete="current-password" />
        <SubmitButton>{t("auth.login")}</SubmitButton>
      </CheckedForm>
      <p className="muted">{t(loaderData.hasOwner ? "admin.access.forgot" : "admin.access.noOwner")}</p>
    </div>
  );
}
