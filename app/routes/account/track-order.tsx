import type { ReactNode } from "react";
import { localized } from "~/.server/web/i18n";
import { GoodsList } from "~/components/cart/goods-list";
import { PrivateHeading } from "~/components/layout/private-heading";
import { ArrangementPhoto } from "~/components/orders/arrangement-photo";
import { OrderFacts } from "~/components/orders/order-facts";
import { OrderTasks } from "~/components/orders/order-tasks";
import { StatusBadge } from "~/components/orders/status-badge";
import { Timeline } from "~/components/orders/timeline";
import { Link } from "~/components/ui/navigation";
import type { OrderWithBranch } from "~/domain/orders/order";
import type { Localized } from "~/i18n/locale";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/track-order";
import { ownOrder, withBranch } from "./own-records.server";

export async function loader(args: Route.LoaderArgs): Promise<Localized<OrderWithBranch>> {
  return localized(args, await withBranch(await ownOrder(args)));
}

export default function TrackOrder({ loaderData: order }: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="container page stack">
      <PrivateHeading title={t("tracking.title", { id: order.id })}>
        <StatusBadge order={order} />
      </PrivateHeading>
      <div className="columns">
        <div className="stack">
          <OrderTasks order={order} />
          <div className="card">
            <Timeline order={order} />
          </div>
          <ArrangementPhoto id={order.photoId} />
          <OrderFacts facts={order} />
        </div>
        <div className="card stack">
          <GoodsList lines={order.lines} />
          <Link className="button secondary" to={`/order/${order.id}`}>
            {t("order.details")}
          </Link>
        </div>
      </div>
    </div>
  );
}
