import { MessageCircle } from "lucide-react";
import type { ReactNode } from "react";
import { RESET } from "~/domain/customers/password-reset";
import { whatsAppLink } from "~/domain/shared/phone";
import { useTranslation } from "~/i18n/use-translation";
import { plainField } from "../forms/field";
import { SubmitButton } from "../forms/submit-button";
import { TextField } from "../forms/text-fields";
import { Form } from "../ui/navigation";

/** Lets an owner help a customer whom no code or email reaches. `link` is there only just after it is made. */
export function ResetLink({ phone, link }: { phone: string; link: string | undefined }): ReactNode {
  const { t } = useTranslation();
  return (
    <section className="card stack">
      <h2>{t("admin.resetLink.title")}</h2>
      <p className="muted">{t("admin.resetLink.intro")}</p>
      {link ? (
        <div className="form">
          <TextField
            field={plainField("reset-link", link)}
            label={t("admin.resetLink.label")}
            hint={t("admin.resetLink.hint", { life: t("time.minutes", { count: RESET.linkMinutes }) })}
            dir="ltr"
            readOnly
            aria-required={false}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
          <div className="row">
            <a className="button secondary" href={whatsAppLink(phone, link)} target="_blank" rel="noreferrer">
              <MessageCircle size={18} />
              {t("gift.whatsapp")}
            </a>
          </div>
        </div>
      ) : (
        <Form className="row" preventScrollReset>
          <SubmitButton className="button secondary">{t("admin.resetLink.issue")}</SubmitButton>
        </Form>
      )}
    </section>
  );
}
