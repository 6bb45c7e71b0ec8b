import type { ReactNode } from "react";
import { readBody } from "~/.server/web/body";
import { clientAddress } from "~/.server/web/connection";
import { type FormReply, parseForm } from "~/.server/web/forms";
import { stayOn } from "~/.server/web/respond";
import { currentCustomer, currentSession } from "~/.server/web/session";
import { ProfileForm } from "~/components/account/profile-form";
import type { PageHandle } from "~/components/layout/page-handle";
import { PrivateHeading } from "~/components/layout/private-heading";
import { useSaveKey } from "~/components/layout/shell-data";
import { Form } from "~/components/ui/navigation";
import type { Customer } from "~/domain/customers/customer";
import {
  changeAvatar,
  changesCredentials,
  confirmPassword,
  hasPassword,
  updateProfile,
} from "~/domain/customers/profile.server";
import { profileSchema } from "~/domain/customers/schemas";
import { PICTURE_BYTES } from "~/domain/media/posted-file";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/general-info";

export const handle: PageHandle = { i18n: ["signIn"] };

export async function loader(args: Route.LoaderArgs): Promise<{ customer: Customer; hasPassword: boolean }> {
  const customer = currentCustomer(args);
  return { customer, hasPassword: await hasPassword(customer.id) };
}

export async function action(args: Route.ActionArgs): Promise<Response | FormReply> {
  const session = currentSession(args);
  const { fields, files } = await readBody(args, { avatar: PICTURE_BYTES });
  const form = parseForm(args, fields, profileSchema);

  // The picture is saved even when the rest is refused, since a browser cannot be handed a chosen file back.
  const avatar = files.avatar ?? (form.ok && form.value.removeAvatar ? null : undefined);
  const pictured = avatar === undefined ? undefined : await changeAvatar(session.customer, avatar);
  if (pictured?.ok === false) return form.refuse(pictured);
  if (!form.ok) return form.reply;

  if (changesCredentials(session.customer, form.value)) {
    const confirmed = await confirmPassword(session.customer, form.value.currentPassword, clientAddress(args));
    if (!confirmed.ok) return form.refuse(confirmed);
  }
  const updated = await updateProfile(session, form.value);
  return updated.ok ? stayOn(args, "/profile/general-info", { toast: "profile.updated" }) : form.refuse(updated);
}

export default function GeneralInfo({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <PrivateHeading title={t("account.tabs.general-info")} />
      <div className="card">
        <ProfileForm key={useSaveKey()} {...loaderData} lastResult={actionData} />
        <Form id="logout" action="/logout" />
      </div>
    </>
  );
}
