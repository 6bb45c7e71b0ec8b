import type { PrintedCardProps } from "~/components/gifts/card-face";
import { picturePath } from "~/domain/media/pictures";
import { giftPath } from "~/domain/orders/gifts/gift";
import { qrCodeOf } from "~/domain/orders/gifts/qr-code.server";
import type { GiftCard } from "~/domain/orders/gifts/recipient-view";
import { uploadPath } from "~/domain/uploads/upload";
import type { Locale } from "~/i18n/locale";
import { translatorFor } from "~/i18n/resources.server";

/** A card for the printer. Its labels are in `locale`, which need not be the page's. */
export function printedCard(request: Request, token: string, card: GiftCard, locale: Locale): PrintedCardProps {
  const { cardDesign, cardPictureId, message, sender } = card;
  const t = translatorFor(locale);
  return {
    picture: cardPictureId
      ? uploadPath(cardPictureId)
      : cardDesign && picturePath({ key: cardDesign.picture, size: 1080, format: "jpg" }),
    message,
    sender,
    // With no language in it, the link opens in whichever the recipient's phone prefers.
    code: qrCodeOf(new URL(giftPath(token), request.url).href),
    labels: { locale, from: t("gift.from"), scan: t("gift.scan") },
  };
}
