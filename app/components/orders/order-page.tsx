import type { ReactNode } from "react";
import type { Order, OrderWithBranch } from "~/domain/orders/order";
import { proposalPath } from "~/domain/orders/order";
import {
  amountDue,
  hasStrandedReceipt,
  isOwedRefund,
  payLinkPath,
  paymentStage,
} from "~/domain/orders/payments/payment";
import { CALL_OFFS, isBeforeDispatch, STATUS } from "~/domain/orders/status";
import { formatInstant, formatMoney } from "~/domain/shared/format";
import type { Localized } from "~/i18n/locale";
import { useTranslation } from "~/i18n/use-translation";
import { GoodsList } from "../cart/goods-list";
import { TotalsTable } from "../cart/totals-table";
import { AwaitedAddress } from "../gifts/awaited-address";
import { PrivateHeading } from "../layout/private-heading";
import { Link } from "../ui/navigation";
import { Notice } from "../ui/notice";
import { ArrangementPhoto } from "./arrangement-photo";
import { cardsPath } from "./cards-path";
import { OrderActions } from "./order-actions";
import { OrderFacts } from "./order-facts";
import { StatusBadge } from "./status-badge";

interface OrderPageProps {
  order: Localized<OrderWithBranch>;
  /** Whatever needs the shopper's attention. */
  children: ReactNode;
  /** What they may like to do next. */
  offers: ReactNode;
}

export function OrderPage({ order, children, offers }: OrderPageProps): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="container page stack">
      <div className="stack tight">
        <PrivateHeading title={t("order.title", { id: order.id })}>
          <StatusBadge order={order} />
        </PrivateHeading>
        <p className="muted">{t("order.placedOn", { time: formatInstant(t, order.placedAt) })}</p>
      </div>
      <div className="columns">
        <div className="stack">
          {order.status === STATUS.pending && !order.payBy && <Notice tone="good">{t("order.thanks")}</Notice>}
          <Cancellation order={order} />
          {order.paymentStatus === "paid" && order.refunded > 0 && (
            <Notice>{t("paying.partRefunded", { amount: formatMoney(t, order.refunded, true) })}</Notice>
          )}
          {children}
          <Balance order={order} />
          {order.gift && isBeforeDispatch(order.status) && <AwaitedAddress orderId={order.id} gift={order.gift} />}
          <ArrangementPhoto id={order.photoId} />
          <OrderFacts facts={{ ...order, paymentStatus: paymentStage(order) }} />
          <OrderActions order={order} />
          {offers}
        </div>
        <section className="card stack" aria-labelledby="summary-title">
          <div className="spread">
            <h2 id="summary-title">{t("totals.summary")}</h2>
            <Link className="text-button" to="/profile/my-orders">
              {t("account.tabs.my-orders")}
            </Link>
          </div>
          <GoodsList lines={order.lines} cardsAt={cardsPath(order)} />
          <TotalsTable totals={order.totals} couponCode={order.couponCode} isPickup={order.deliveryType === "pickup"} />
        </section>
      </div>
    </div>
  );
}

/** Says why an order was called off, when the buyer did not do it, and that their money is coming back. */
function Cancellation({ order }: { order: Localized<Order> }): ReactNode {
  const { t } = useTranslation();
  const actor = order.history.find(({ status }) => CALL_OFFS.includes(status))?.actor;
  if (!actor) return null;
  const sentences = [
    (actor === "recipient" || actor === "deadline") && t(`order.cancelledBy.${actor}`),
    order.paymentStatus === "refunded" && t("order.refundMade"),
    isOwedRefund(order) && t("order.refundDue"),
    hasStrandedReceipt(order) && t("order.transferToReturn"),
  ].filter(Boolean);
  return sentences.length > 0 && <Notice tone="waiting">{sentences.join(" ")}</Notice>;
}

/** What staff have asked of the buyer since the order was placed. */
function Balance({ order }: { order: Localized<Order> }): ReactNode {
  const { t } = useTranslation();
  const { linkToken, proposal } = order;
  const isOwing = paymentStage(order) === "partPaid" || linkToken !== null;
  return (
    <>
      {isOwing && (
        <Notice tone="waiting">
          <p>{t("paying.stillDue", { amount: formatMoney(t, amountDue(order), true) })}</p>
          {linkToken && (
            <Link className="link" to={payLinkPath(linkToken)}>
              {t("paying.payNow")}
            </Link>
          )}
        </Notice>
      )}
      {proposal?.answer === null && isBeforeDispatch(order.status) && (
        <Notice tone="waiting">
          <Link className="link" to={proposalPath(proposal.token)}>
            {t("order.proposalWaits")}
          </Link>
        </Notice>
      )}
    </>
  );
}
