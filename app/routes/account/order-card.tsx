import type { ComponentProps, ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { found, idParam } from "~/.server/http/respond";
import { CardFace, QrImage } from "~/components/gifts/card-face";
import { PrivateHeading } from "~/components/layout/private-heading";
import { Link } from "~/components/ui/navigation";
import { PrintButton } from "~/components/ui/print-button";
import { giftPath, type QrCode } from "~/domain/gifts/gift";
import { qrCodeOf } from "~/domain/gifts/qr-code.server";
import { findGiftCard } from "~/domain/gifts/recipient-view.server";
import { picturePath } from "~/domain/media/pictures";
import { uploadPath } from "~/domain/media/upload";
import type { Route } from "./+types/order-card";
import { ownOrder } from "./own-records.server";

type PrintedCard = ComponentProps<typeof CardFace> & { code: QrCode; path: string };

export async function loader(args: Route.LoaderArgs): Promise<Omit<PrintedCard, "children">> {
  const { lines } = await ownOrder(args);
  const token = found(lines.find(({ id }) => id === idParam(args.params.lineId))?.giftToken);
  const { cardDesign, cardPictureId, message, sender } = found(await findGiftCard(token)).card;
  const path = giftPath(token);
  return {
    picture: cardPictureId
      ? uploadPath(cardPictureId)
      : cardDesign && picturePath({ key: cardDesign.picture, size: 1080, format: "jpg" }),
    message,
    sender,
    // With no language in it, the link opens in whichever the recipient's phone prefers.
    code: qrCodeOf(new URL(path, args.request.url).href),
    path,
  };
}

export default function OrderCardPage({
  loaderData: { code, path, ...face },
  params,
}: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="container page narrow stack card-sheet">
      <div className="screen-only">
        <PrivateHeading title={t("gift.cardTitle")} />
      </div>
      <CardFace {...face}>
        <QrImage code={code} label={t("gift.qrCode")} />
        <p className="muted">{t("gift.scan")}</p>
      </CardFace>
      <div className="row screen-only">
        <PrintButton />
        <Link className="button secondary" to={path}>
          {t("gift.preview")}
        </Link>
        <Link className="text-button" to={`/order/${params.orderId}`}>
          {t("order.details")}
        </Link>
      </div>
    </div>
  );
}
