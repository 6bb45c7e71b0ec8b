import type { ReactNode } from "react";
import { localeOf } from "~/.server/web/i18n";
import { found, idParam } from "~/.server/web/respond";
import { printedCard } from "~/.server/web/screens/printed-card";
import { PrintedCard, type PrintedCardProps } from "~/components/gifts/card-face";
import { PrivateHeading } from "~/components/layout/private-heading";
import { Link } from "~/components/ui/navigation";
import { PrintButton } from "~/components/ui/print-button";
import { giftPath } from "~/domain/orders/gifts/gift";
import { findGiftCard } from "~/domain/orders/gifts/recipient-view.server";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/order-card";
import { ownOrder } from "./own-records.server";

export async function loader(args: Route.LoaderArgs): Promise<PrintedCardProps & { path: string }> {
  const { lines } = await ownOrder(args);
  const token = found(lines.find(({ id }) => id === idParam(args.params.lineId))?.giftToken);
  const { card } = found(await findGiftCard(token));
  return { ...printedCard(args.request, token, card, localeOf(args)), path: giftPath(token) };
}

export default function OrderCardPage({ loaderData: { path, ...card }, params }: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="container page narrow stack card-sheet">
      <div className="screen-only">
        <PrivateHeading title={t("gift.cardTitle")} />
      </div>
      <PrintedCard {...card} />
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
