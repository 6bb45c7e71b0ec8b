import { CirclePlay, Link as LinkIcon, Plus, Quote } from "lucide-react";
import type { ReactNode } from "react";
import { lineTotal } from "~/domain/cart/totals";
import { picturePath } from "~/domain/media/pictures";
import type { OrderLine } from "~/domain/orders/order";
import { isPersonalized } from "~/domain/personalization/personalization";
import { thumbnailPath, uploadPath } from "~/domain/uploads/upload";
import type { Localized } from "~/i18n/locale";
import { useTranslation } from "~/i18n/use-translation";
import { Ltr, Money, UserText } from "../ui/text";

/** What goes with a line: its add-ons, card, message, link and video. */
export function LineExtras({ line: { addons, personalization } }: { line: Localized<OrderLine> }): ReactNode {
  const { t } = useTranslation();
  const { cardDesign, cardPictureId, message, link, video } = personalization;
  if (addons.length === 0 && !isPersonalized(personalization)) return null;
  const card = cardPictureId
    ? thumbnailPath(cardPictureId)
    : cardDesign && picturePath({ key: cardDesign.picture, size: 160, format: "jpg" });

  return (
    <ul className="line-extras">
      {addons.map((addon) => (
        <li key={addon.addonId}>
          <Plus size={16} />
          <span>{t("cart.addonLine", addon)}</span>
          <Money amount={lineTotal(addon)} />
        </li>
      ))}
      {card && (
        <li>
          <img className="thumbnail" src={card} alt="" width={40} height={40} loading="lazy" />
          <span>{cardDesign ? t("cart.cardLine", cardDesign) : t("cart.pictureLine")}</span>
        </li>
      )}
      {message && (
        <li>
          <Quote size={16} />
          <UserText>{message}</UserText>
        </li>
      )}
      {link && (
        <li>
          <LinkIcon size={16} />
          <a className="link" href={link} target="_blank" rel="noreferrer nofollow">
            <Ltr>{link}</Ltr>
          </a>
        </li>
      )}
      {video && (
        <li>
          {video.hasThumbnail && (
            <img className="thumbnail" src={thumbnailPath(video.id)} alt="" width={40} height={40} loading="lazy" />
          )}
          <CirclePlay size={16} />
          <a className="link" href={uploadPath(video.id)} target="_blank" rel="noreferrer">
            {t("cart.videoLine")}
          </a>
        </li>
      )}
    </ul>
  );
}
