import type { ReactNode } from "react";
import { SubmitButton } from "~/components/forms/submit-button";
import { Form, HiddenFields } from "~/components/ui/navigation";
import { useTranslation } from "~/i18n/use-translation";

/** `next` is the page that it is on. */
export function WhatsAppChoice({ isOn, next }: { isOn: boolean; next: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <Form className="card stack" action="/profile/whatsapp" preventScrollReset>
      <div className="stack tight">
        <h2>{t("whatsApp.title")}</h2>
        <p className="muted">{t(isOn ? "whatsApp.isOn" : "whatsApp.offer")}</p>
      </div>
      <HiddenFields values={{ next, consent: isOn ? "no" : "yes" }} />
      <div>
        <SubmitButton className="button secondary">{t(isOn ? "whatsApp.turnOff" : "whatsApp.turnOn")}</SubmitButton>
      </div>
    </Form>
  );
}
