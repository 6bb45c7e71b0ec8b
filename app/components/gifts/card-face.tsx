import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { QrCode } from "~/domain/gifts/gift";
import { Typed } from "../ui/text";
import "./gifts.css";

interface CardFaceProps {
  /** The address of the design, or of the shopper's own picture. */
  picture?: string;
  message?: string;
  sender: string | null;
  children?: ReactNode;
}

/** The card, as it is printed and as its recipient sees it on screen. */
export function CardFace({ picture, message, sender, children }: CardFaceProps): ReactNode {
  const { t } = useTranslation();
  return (
    <article className="gift-card">
      {picture && <img src={picture} alt="" width={720} height={720} />}
      <div className="stack">
        {message && (
          <p className="gift-message" dir="auto">
            {message}
          </p>
        )}
        {sender && (
          <p className="gift-sender">
            {t("gift.from")} <Typed>{sender}</Typed>
          </p>
        )}
        {children}
      </div>
    </article>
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
