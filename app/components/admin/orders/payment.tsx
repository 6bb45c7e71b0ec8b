import type { ReactNode } from "react";
import {
  amountDue,
  hasStrandedReceipt,
  isOwedRefund,
  leftToRefund,
  owedByHand,
  paymentStage,
  totalOf,
} from "~/domain/orders/payments/payment";
import { type Flag, mayMarkPaid, mayRecordTransfer, type StaffOrder } from "~/domain/orders/staff-order";
import { formatInstant, formatMoney } from "~/domain/shared/format";
import { isGatewayMethod } from "~/domain/shared/payment-methods";
import type { Localized } from "~/i18n/locale";
import { useTranslation } from "~/i18n/use-translation";
import { Link } from "../../ui/navigation";
import { Notice } from "../../ui/notice";
import { usePermission } from "../admin-shell";
import { Attempts, Received, Refunds } from "./money-trail";
import type { Invitation } from "./share-link";
import { ShareLink } from "./share-link";
import { TransferProof } from "./transfer-proof";

/** `children` are the order's totals. */
export function Payment({
  order,
  link,
  children,
}: {
  link?: Invitation;
  order: Localized<StaffOrder> & { flags: Flag[] };
  children: ReactNode;
}): ReactNode {
  const { t } = useTranslation();
  const mayRefund = usePermission("refund");
  const { id, paymentMethod, payBy } = order;
  const isAtGateway = order.received.some(({ method }) => isGatewayMethod(method));
  const [stage, due, owed] = [paymentStage(order), amountDue(order), totalOf(owedByHand(order.refunds))];
  const isStranded = hasStrandedReceipt(order);
  const left = leftToRefund(order);
  const amount = formatMoney(t, left, true);
  return (
    <>
      <section className="card stack">
        <div className="spread">
          <h2>{t(`payment.methods.${paymentMethod}`)}</h2>
          <span className={stage === "paid" ? "tag" : "tag quiet"}>{t(`payment.status.${stage}`)}</span>
        </div>
        {children}
        {stage === "partPaid" && (
          <Notice tone="waiting">{t("admin.order.due", { amount: formatMoney(t, due, true) })}</Notice>
        )}
        {link && <ShareLink {...link} />}
        <TransferProof order={order} />
        {payBy && (
          <Notice tone="waiting">
            {t(order.receiptId ? "admin.order.receiptWaits" : "admin.order.awaitingPayment", {
              time: formatInstant(t, payBy),
            })}
          </Notice>
        )}
        {isStranded && <Notice tone="waiting">{t("admin.order.strandedReceipt")}</Notice>}
        {mayMarkPaid(order) && (
          <Link className="button secondary" to={`/admin/orders/${id}/paid`}>
            {t("admin.moves.paid")}
          </Link>
        )}
        {due > 0 && (
          <Link className="button secondary" to={`/admin/orders/${id}/payment`}>
            {t("admin.collect.link")}
          </Link>
        )}
        {mayRecordTransfer(order) && (
          <Link className="button secondary" to={`/admin/orders/${id}/transfer`}>
            {t("admin.moves.transfer")}
          </Link>
        )}
        {isStranded && (
          <Link className="button secondary" to={`/admin/orders/${id}/dismiss`}>
            {t("admin.moves.dismiss")}
          </Link>
        )}
        {isOwedRefund(order) && left > 0 && <Notice tone="waiting">{t("admin.order.refundDue", { amount })}</Notice>}
        {owed > 0 && (
          <Notice tone="waiting">{t("admin.order.refundDue", { amount: formatMoney(t, owed, true) })}</Notice>
        )}
        {mayRefund && owed > 0 && (
          <Link className="button secondary" to={`/admin/orders/${id}/gaveBack`}>
            {t("admin.moves.gaveBack")}
          </Link>
        )}
        {mayRefund && left > 0 && (
          <Link className="button secondary" to={`/admin/orders/${id}/refund`}>
            {t(isAtGateway ? "admin.refund.send" : "admin.moves.refund")}
          </Link>
        )}
      </section>
      {(order.received.length > 1 || stage === "partPaid") && <Received received={order.received} />}
      <Refunds refunds={order.refunds} />
      <Attempts orderId={id} payments={order.payments} />
    </>
  );
}
