import type { ReactNode } from "react";
import { hasStrandedReceipt } from "~/domain/orders/payments/payment";
import { type Flag, leftToRefund, mayMarkPaid, mayRecordTransfer, type StaffOrder } from "~/domain/orders/staff-order";
import { formatInstant, formatMoney } from "~/domain/shared/format";
import { isGatewayMethod } from "~/domain/shared/payment-methods";
import type { Localized } from "~/i18n/locale";
import { useTranslation } from "~/i18n/use-translation";
import { Link } from "../../ui/navigation";
import { Notice } from "../../ui/notice";
import { useIsOwner } from "../admin-shell";
import { Attempts, Refunds } from "./money-trail";
import { TransferProof } from "./transfer-proof";

/** `children` are the order's totals. */
export function Payment({
  order,
  children,
}: {
  order: Localized<StaffOrder> & { flags: Flag[] };
  children: ReactNode;
}): ReactNode {
  const { t } = useTranslation();
  const isOwner = useIsOwner();
  const { id, paymentMethod, paymentStatus, payBy } = order;
  const isAtGateway = isGatewayMethod(paymentMethod);
  const isStranded = hasStrandedReceipt(order);
  const left = leftToRefund(order);
  const amount = formatMoney(t, left, true);
  return (
    <>
      <section className="card stack">
        <div className="spread">
          <h2>{t(`payment.methods.${paymentMethod}`)}</h2>
          <span className={paymentStatus === "paid" ? "tag" : "tag quiet"}>{t(`payment.status.${paymentStatus}`)}</span>
        </div>
        {children}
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
        {order.flags.includes("refundDue") && <Notice tone="waiting">{t("admin.order.refundDue", { amount })}</Notice>}
        {isOwner && left > 0 && (
          <Link className="button secondary" to={`/admin/orders/${id}/refund`}>
            {t(isAtGateway ? "admin.refund.send" : "admin.moves.refund")}
          </Link>
        )}
      </section>
      <Refunds refunds={order.refunds} />
      <Attempts orderId={id} payments={order.payments} />
    </>
  );
}
