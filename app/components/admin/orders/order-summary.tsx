import type { TFunction } from "i18next";
import { Gift, MapPin, Store, Truck } from "lucide-react";
import type { ReactNode } from "react";
import type { BoardOrder } from "~/domain/orders/board";
import type { Flag } from "~/domain/orders/staff-order";
import { isCalledOff, type Status, statusName } from "~/domain/orders/status";
import { formatMoney } from "~/domain/shared/format";
import type { Localized } from "~/i18n/locale";
import { useTranslation } from "~/i18n/use-translation";
import { Link } from "../../ui/navigation";
import { Money, UserText } from "../../ui/text";
import "../../orders/orders.css";

const TYPE_ICONS = { gift: Gift, address: MapPin, pickup: Store };

export function StatusTags({ status, flags }: { status: Status; flags: Flag[] }): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <span className={`tag status-${statusName(status)}`}>{t(`order.status.${statusName(status)}`)}</span>
      {flags.map(
        (flag) =>
          flag !== "new" && (
            <span key={flag} className={`tag flag-${flag}`}>
              {t(`admin.flags.${flag}`)}
            </span>
          ),
      )}
    </>
  );
}

/** Unpaid cash is as it should be, while an unpaid transfer holds its order up. */
function describePayment(t: TFunction, { status, paymentMethod, paymentStatus, due }: Localized<BoardOrder>): string {
  if (paymentStatus === "paid" && due > 0) return t("admin.order.due", { amount: formatMoney(t, due) });
  if (paymentStatus !== "unpaid") return t(`payment.status.${paymentStatus}`);
  if (isCalledOff(status)) return t("admin.unpaid.calledOff");
  if (paymentMethod === "cash") return t("admin.unpaid.cash");
  return t(paymentMethod === "bank_transfer" ? "admin.unpaid.transfer" : "payment.status.unpaid");
}

/** An order in a list. */
export function OrderSummary({ order, children }: { order: Localized<BoardOrder>; children?: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const Icon = TYPE_ICONS[order.deliveryType];
  return (
    <div className="order-summary">
      <p className="order-tags">
        <Link className="link" to={`/admin/orders/${order.id}`}>
          {t("order.title", { id: order.id })}
        </Link>
        <StatusTags {...order} />
        {order.driverName && (
          <span className="tag quiet">
            <Truck size={14} role="img" aria-label={t("admin.roles.driver")} /> <UserText>{order.driverName}</UserText>
          </span>
        )}
      </p>
      <p>{order.goods.map((item) => t("cart.addonLine", item)).join(t("personalize.listSeparator"))}</p>
      <p className="muted">
        <Icon size={15} role="img" aria-label={t(`admin.deliveryTypes.${order.deliveryType}`)} />{" "}
        {order.name && (
          <>
            <UserText>{order.name}</UserText> ·{" "}
          </>
        )}
        {order.place} · <Money amount={order.total} /> ·{" "}
        <span className="payment-state">{describePayment(t, order)}</span>
      </p>
      {children}
    </div>
  );
}
