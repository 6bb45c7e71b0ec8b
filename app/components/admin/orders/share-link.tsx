import { MessageCircle } from "lucide-react";
import type { ReactNode } from "react";
import { Ltr } from "~/components/ui/text";
import { useTranslation } from "~/i18n/use-translation";

/** A link for a buyer or a recipient, and a WhatsApp message that carries it. */
export interface Invitation {
  link: string;
  share: string;
}

export function ShareLink({ link, share }: Invitation): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="stack tight">
      <p className="muted selectable">
        <Ltr>{link}</Ltr>
      </p>
      <div>
        <a className="button secondary" href={share} target="_blank" rel="noreferrer">
          <MessageCircle size={18} /> {t("admin.order.sendLink")}
        </a>
      </div>
    </div>
  );
}
