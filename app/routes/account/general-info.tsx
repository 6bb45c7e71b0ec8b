import type { ReactNode } from "react";
import { readBody } from "~/.server/web/body";
import { clientAddress } from "~/.server/web/connection";
import { parseEdit, withShown } from "~/.server/web/edits";
import type { FormReply } from "~/.server/web/forms";
import { translator } from "~/.server/web/i18n";
import { found, stayOn } from "~/.server/web/respond";
import { currentCustomer, currentSession } from "~/.server/web/session";
import { ProfileForm } from "~/components/account/profile-form";
import { WhatsAppChoice } from "~/components/account/whatsapp-choice";
import { SubmitButton } from "~/components/forms/submit-button";
import type { PageHandle } from "~/components/layout/page-handle";
import { PrivateHeading } from "~/components/layout/private-heading";
import { useSaveKey } from "~/components/layout/shell-data";
import { Form, HiddenFields } from "~/components/ui/navigation";
import type { Customer, Gender } from "~/domain/customers/customer";
import {
  changesCredentials,
  confirmPassword,
  hasPassword,
  updateProfileAndAvatar,
} from "~/domain/customers/profile.server";
import { profileSchema } from "~/domain/customers/schemas";
import { isPhoneProved } from "~/domain/customers/sign-in-code.server";
import { customerOfToken } from "~/domain/customers/tokens.server";
import { PICTURE_BYTES } from "~/domain/media/posted-file";
import { channelStates } from "~/domain/messages/channels.server";
import type { FormValues } from "~/domain/shared/fields";
import { toFormValues } from "~/domain/shared/form-values";
import { isMobile, nationalDigits, phoneDoubt } from "~/domain/shared/phone";
import { refuse } from "~/domain/shared/result";
import { whatsAppChoice } from "~/domain/workflows/messages/whatsapp.server";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/general-info";

export const handle: PageHandle = { i18n: ["signIn", "comingBack"], typedForm: "profile" };

function valuesOf({ name, email, phone, dateOfBirth, gender, bio }: Customer): FormValues {
  return toFormValues({ name, email, phone: nationalDigits(phone), dateOfBirth, gender, bio });
}

export async function loader(args: Route.LoaderArgs): Promise<{
  values: FormValues;
  avatar: Customer["avatar"];
  hasPassword: boolean;
  phoneToProve?: string;
  usesWhatsApp?: boolean;
}> {
  const customer = currentCustomer(args);
  return {
    values: withShown(valuesOf(customer)),
    avatar: customer.avatar,
    usesWhatsApp: await whatsAppChoice(customer),
    hasPassword: await hasPassword(customer.id),
    phoneToProve:
      channelStates().sms !== "off" && isMobile(customer.phone) && !(await isPhoneProved(customer.id))
        ? customer.phone
        : undefined,
  };
}

export async function action(args: Route.ActionArgs): Promise<Response | FormReply> {
  const {
    token,
    customer: { id },
  } = currentSession(args);
  const stored = async (): Promise<Customer> => found(await customerOfToken(token));
  const { fields, files } = await readBody(args, { avatar: PICTURE_BYTES });
  const form = await parseEdit(args, fields, profileSchema, {
    record: `customer ${id}`,
    load: async () => valuesOf(await stored()),
    describe: (name, value) => (name === "gender" ? translator(args)(`fields.genders.${value as Gender}`) : undefined),
  });
  // A browser cannot be handed a chosen file back.
  const lostPicture = files.avatar
    ? [refuse(files.avatar === "tooLarge" ? "pictureTooLarge" : "pictureNotSaved", { field: "avatar" })]
    : [];
  if (!form.ok) return form.refuse(...lostPicture);

  const customer = await stored();
  const question = form.askOnce(phoneDoubt(form.value.phone, customer.phone));
  if (question) return question;
  if (changesCredentials(customer, form.value)) {
    const confirmed = await confirmPassword(customer, form.value.currentPassword, clientAddress(args));
    if (!confirmed.ok) return form.refuse(confirmed, ...lostPicture);
  }

  const avatar = files.avatar ?? (form.value.removeAvatar ? null : undefined);
  const updated = await updateProfileAndAvatar({ customer, token }, form.value, avatar);
  if (!updated.ok) return form.refuse(updated, ...(updated.field === "avatar" ? [] : lostPicture));
  return stayOn(args, "/profile/general-info", { toast: "profile.updated" });
}

export default function GeneralInfo({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <PrivateHeading title={t("account.tabs.general-info")} />
      {loaderData.phoneToProve && (
        <Form className="card stack tight" action="/login/code">
          <HiddenFields values={{ phone: loaderData.phoneToProve }} />
          <p>{t("code.proveText")}</p>
          <div>
            <SubmitButton className="button secondary">{t("code.prove")}</SubmitButton>
          </div>
        </Form>
      )}
      <div className="card">
        <ProfileForm key={useSaveKey()} {...loaderData} lastResult={actionData} />
        <Form id="logout" action="/logout" />
      </div>
      {loaderData.usesWhatsApp !== undefined && (
        <WhatsAppChoice isOn={loaderData.usesWhatsApp} next="/profile/general-info" />
      )}
    </>
  );
}
