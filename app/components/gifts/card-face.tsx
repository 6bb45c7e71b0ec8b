import type { ReactNode } from "react";
import type { QrCode } from "~/domain/orders/gifts/gift";
import type { Locale } from "~/i18n/locale";
import { directionOf } from "~/i18n/paths";
import { useTranslation } from "~/i18n/use-translation";
import { UserText } from "../ui/text";
import "./gifts.css";

interface CardFaceProps {
  /** The address of the design, or of the shopper's own picture. */
  picture?: string;
  message?: string;
  sender: string | null;
  /** For a card whose language is not the page's. */
  labels?: { locale: Locale; from: string };
  children?: ReactNode;
}

export interface PrintedCardProps extends Omit<CardFaceProps, "children"> {
  code: QrCode;
  labels: { locale: Locale; from: string; scan: string };
}

/** The card, as it is printed and as its recipient sees it on screen. */
export function CardFace({ picture, message, sender, labels, children }: CardFaceProps): ReactNode {
  const { t } = useTranslation();
  return (
    <article className="gift-card" lang={labels?.locale} dir={labels && directionOf(labels.locale)}>
      {picture && <img src={picture} alt="" width={720} height={720} />}
      <div className="stack">
        {message && (
          <p className="gift-message" dir="auto">
            {message}
          </p>
        )}
        {sender && (
          <p className="gift-sender">
            {labels?.from ?? t("gift.from")} <UserText>{sender}</UserText>
          </p>
        )}
        {children}
      </div>
    </article>
  );
}

export function PrintedCard({ code, ...face }: PrintedCardProps): ReactNode {
  const { t } = useTranslation();
  return (
    <CardFace {...face}>
      <QrImage code={code} label={t("gift.qrCode")} />
      <p className="muted">{face.labels.scan}</p>
    </CardFace>
  );
}

export function QrImage({ code: { size, path }, label }: { code: QrCode; label: string }): ReactNode {
  return (
    <svg className="qr-code" role="img" aria-label={label} viewBox={`0 0 ${size} ${size}`} shapeRendering="crispEdges">
      <path fill="#fff" d={`M0 0h${size}v${size}H0z`} />
      <path d={path} />
    </svg>
  );
}
