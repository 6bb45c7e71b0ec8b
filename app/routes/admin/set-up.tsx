import type { ReactNode } from "react";
import { type FormReply, readForm } from "~/.server/web/forms";
import { localeOf } from "~/.server/web/i18n";
import { fail, redirectTo } from "~/.server/web/respond";
import { staffSignedInHeaders } from "~/.server/web/staff-session";
import { NewPasswordFields } from "~/components/auth/identity-fields";
import { CheckedForm } from "~/components/forms/checked-form";
import { SubmitButton } from "~/components/forms/submit-button";
import { EmailField, TextField } from "~/components/forms/text-fields";
import { useCheckedForm } from "~/components/forms/use-checked-form";
import type { PageHandle } from "~/components/layout/page-handle";
import { PrivateHeading } from "~/components/layout/private-heading";
import { LIMITS } from "~/domain/shared/limits";
import { opensSetUp, setUpOwner } from "~/domain/staff/first-owner.server";
import { firstOwnerSchema } from "~/domain/staff/schemas";
import { noteStaffLanguage } from "~/domain/staff/staff.server";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/set-up";

export const handle: PageHandle = { typedForm: "owner" };

export async function loader({ params }: Route.LoaderArgs): Promise<null> {
  return (await opensSetUp(params.token)) ? null : fail(404, "linkExpired");
}

export async function action(args: Route.ActionArgs): Promise<Response | FormReply> {
  await loader(args);
  const form = await readForm(args, firstOwnerSchema);
  if (!form.ok) return form.reply;
  const signedIn = await setUpOwner(args.params.token, form.value);
  if (!signedIn.ok) return form.refuse(signedIn);
  await noteStaffLanguage(form.value.email, localeOf(args));
  return redirectTo(args, "/admin", { headers: await staffSignedInHeaders(signedIn.value) });
}

export default function SetUpOwner({ actionData }: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  const [form, fields] = useCheckedForm({ id: "owner", schema: firstOwnerSchema, lastResult: actionData });
  return (
    <div className="container page narrow stack">
      <PrivateHeading title={t("admin.access.setUp")} />
      <CheckedForm form={form} className="card form">
        <p className="muted">{t("admin.access.setUpIntro")}</p>
        <TextField field={fields.name} label={t("fields.name")} autoComplete="name" />
        <EmailField field={fields.email} label={t("fields.email")} />
        <NewPasswordFields shortest={LIMITS.shortestStaffPassword} fields={fields} label={t("fields.password")} />
        <SubmitButton>{t("admin.access.createOwner")}</SubmitButton>
      </CheckedForm>
    </div>
  );
}
