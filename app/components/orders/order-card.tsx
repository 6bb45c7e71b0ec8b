import type { ReactNode } from "react";
import type { Order } from "~/domain/orders/order";
import { formatInstant, formatMoney, formatWindow } from "~/domain/shared/format";
import type { Localized } from "~/i18n/locale";
import { useTranslation } from "~/i18n/use-translation";
import { GoodsList } from "../cart/goods-list";
import { Link } from "../ui/navigation";
import { cardsPath } from "./cards-path";
import { OrderActions } from "./order-actions";
import { OrderTasks } from "./order-tasks";
import { StatusBadge } from "./status-badge";

export function OrderCard({ order }: { order: Localized<Order> }): ReactNode {
  const { t } = useTranslation();
  const figures = [
    [t("order.totalPayment"), formatMoney(t, order.totals.total, true)],
    [t("order.paymentMethod"), t(`payment.methods.${order.paymentMethod}`)],
    [t("order.placedAt"), formatInstant(t, order.placedAt)],
    [t(order.deliveryType === "pickup" ? "order.pickupTime" : "order.deliveryTime"), formatWindow(t, order.window)],
  ];
  return (
    <article className="card stack">
      <div className="spread">
        <h2>
          <Link className="link" to={`/order/${order.id}`}>
            {t("order.title", { id: order.id })}
          </Link>
        </h2>
        <StatusBadge order={order} />
      </div>
      <dl className="order-figures">
        {figures.map(([label, value]) => (
          <div key={label}>
            <dt className="muted">{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <OrderTasks order={order} />
      <GoodsList lines={order.lines} cardsAt={cardsPath(order)} />
      <OrderActions order={order} />
    </article>
  );
}
