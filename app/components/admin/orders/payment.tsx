import type { ReactNode } from "react";
import { thumbnailPath, uploadPath } from "~/domain/media/upload";
import { type Flag, leftToRefund, mayMarkPaid, type StaffOrder } from "~/domain/orders/staff-order";
import { isGatewayMethod } from "~/domain/payments/methods";
import { transferReference } from "~/domain/payments/transfer";
import type { Localized } from "~/domain/text/locale";
import { formatInstant, formatMoney } from "~/i18n/format";
import { useTranslation } from "~/i18n/use-translation";
import { Link } from "../../ui/navigation";
import { Notice } from "../../ui/notice";
import { Ltr } from "../../ui/text";
import { useIsOwner } from "../admin-shell";
import { Attempts, Refunds } from "./money-trail";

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
  const { id, paymentMethod, paymentStatus, payBy, receiptId } = order;
  const isAtGateway = isGatewayMethod(paymentMethod);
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
        {paymentMethod === "bank_transfer" && (
          <p className="muted">
            {t("admin.order.reference")}: <Ltr>{transferReference(id)}</Ltr>
          </p>
        )}
        {payBy && <Notice tone="waiting">{t("admin.order.awaitingPayment", { time: formatInstant(t, payBy) })}</Notice>}
        {receiptId && (
          <a className="order-photo" href={uploadPath(receiptId)} target="_blank" rel="noreferrer">
            <img src={thumbnailPath(receiptId)} alt={t("transfer.receipt")} width={240} height={240} />
          </a>
        )}
        {mayMarkPaid(order) && (
          <Link className="button secondary" to={`/admin/orders/${id}/paid`}>
            {t("admin.moves.paid")}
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
      <Attempts payments={order.payments} />
    </>
  );
}
