import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Order } from "~/domain/orders/order";
import { STATUS } from "~/domain/orders/status";
import type { Localized } from "~/domain/text/locale";
import { formatInstant } from "~/i18n/format";
import { GoodsList } from "../cart/goods-list";
import { TotalsTable } from "../cart/totals-table";
import { PrivateHeading } from "../layout/private-heading";
import { Link } from "../ui/navigation";
import { Notice } from "../ui/notice";
import { OrderActions } from "./order-actions";
import { OrderFacts } from "./order-facts";
import { StatusBadge } from "./status-badge";

/** `children` are whatever needs the shopper's attention. */
export function OrderPage({ order, children }: { order: Localized<Order>; children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="container page stack">
      <div className="stack tight">
        <PrivateHeading title={t("order.title", { id: order.id })}>
          <StatusBadge status={order.status} />
        </PrivateHeading>
        <p className="muted">{t("order.placedOn", { time: formatInstant(t, order.placedAt) })}</p>
      </div>
      <div className="columns">
        <div className="stack">
          {children}
          {order.status === STATUS.pending && <Notice tone="good">{t("order.thanks")}</Notice>}
          <OrderFacts facts={order} />
          <OrderActions order={order} />
        </div>
        <section className="card stack" aria-labelledby="summary-title">
          <div className="spread">
            <h2 id="summary-title">{t("totals.summary")}</h2>
            <Link className="text-button" to="/profile/my-orders">
              {t("account.tabs.my-orders")}
            </Link>
          </div>
          <GoodsList lines={order.lines} />
          <TotalsTable totals={order.totals} couponCode={order.couponCode} />
        </section>
      </div>
    </div>
  );
}
