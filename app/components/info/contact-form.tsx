import type { SubmissionResult } from "@conform-to/react";
import type { ReactNode } from "react";
import { contactSchema } from "~/domain/contact/schemas";
import { useTranslation } from "~/i18n/use-translation";
import { CheckedForm } from "../forms/checked-form";
import { SubmitButton } from "../forms/submit-button";
import { EmailField, PhoneField, TextArea, TextField } from "../forms/text-fields";
import { useCheckedForm } from "../forms/use-checked-form";

/** No person sees this field, and robots fill in every field. */
export const TRAP_FIELD = "topic";

export type Sender = Record<"name" | "email" | "phone", string>;

export function ContactForm({ sender, lastResult }: { sender?: Sender; lastResult?: SubmissionResult }): ReactNode {
  const { t } = useTranslation();
  const [form, fields] = useCheckedForm({ id: "contact", schema: contactSchema, lastResult, defaultValue: sender });
  return (
    <CheckedForm form={form} className="card form">
      <TextField field={fields.name} label={t("fields.name")} autoComplete="name" />
      <div className="field-pair">
        <EmailField field={fields.email} label={t("fields.email")} />
        <PhoneField field={fields.phone} label={t("fields.phone")} optional />
      </div>
      <TextArea field={fields.message} label={t("contact.message")} rows={6} />
      <input name={TRAP_FIELD} autoComplete="off" hidden />
      <div className="row">
        <SubmitButton>{t("contact.send")}</SubmitButton>
      </div>
    </CheckedForm>
  );
}
