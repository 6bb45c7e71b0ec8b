import type { ReactNode } from "react";
import { Link } from "~/components/ui/navigation";
import type { OrderPayment, Payment, Refund } from "~/domain/orders/payments/payment";
import { formatInstant, formatMoney } from "~/domain/shared/format";
import { useTranslation } from "~/i18n/use-translation";
import { SubmitButton } from "../../forms/submit-button";
import { Form } from "../../ui/navigation";
import { Notice } from "../../ui/notice";
import { Ltr, Money, UserText } from "../../ui/text";
import { usePermission } from "../admin-shell";

export function Received({ received }: { received: OrderPayment[] }): ReactNode {
  const { t } = useTranslation();
  return (
    <Trail title={t("admin.collect.received")}>
      {received.map(({ id, amount, method, at }) => (
        <li key={id}>
          <div className="spread">
            <span>{t(`payment.methods.${method}`)}</span>
            <Money amount={amount} exact />
          </div>
          <p className="muted">{formatInstant(t, at)}</p>
        </li>
      ))}
    </Trail>
  );
}

export function Refunds({ refunds }: { refunds: Refund[] }): ReactNode {
  const { t } = useTranslation();
  return (
    <Trail title={t("admin.payments.refunds")}>
      {refunds.map(({ id, amount, note, madeAt }) => (
        <li key={id} className="stack tight">
          <div className="spread">
            <Money amount={amount} exact />
            <span className="muted">{madeAt ? formatInstant(t, madeAt) : t("admin.payments.refundPending")}</span>
          </div>
          {note && (
            <p className="muted">
              <UserText>{note}</UserText>
            </p>
          )}
        </li>
      ))}
    </Trail>
  );
}

/** Each attempt at a gateway, with the id that finds it in the gateway's own dashboard. */
export function Attempts({ orderId, payments }: { orderId: number; payments: Payment[] }): ReactNode {
  const { t } = useTranslation();
  return (
    <Trail title={t("admin.payments.attempts")}>
      {payments.map((payment) => (
        <li key={payment.id} className="stack">
          <div className="stack tight">
            <div className="spread">
              {t(`admin.payments.gateways.${payment.method}`)}
              <span className={payment.state === "paid" ? "tag" : "tag quiet"}>
                {t(`admin.payments.states.${payment.state}`)}
              </span>
            </div>
            <p className="muted">{formatInstant(t, payment.startedAt)}</p>
            <p className="muted">
              <Ltr>{payment.gatewayId}</Ltr>
            </p>
          </div>
          {payment.surplus > 0 && <Surplus payment={payment} />}
          {payment.isStuck && <Stuck orderId={orderId} payment={payment} />}
        </li>
      ))}
    </Trail>
  );
}

function Trail({ title, children }: { title: string; children: ReactNode[] }): ReactNode {
  if (children.length === 0) return null;
  return (
    <section className="card stack">
      <h2>{title}</h2>
      <ul className="stack">{children}</ul>
    </section>
  );
}

function Surplus({ payment: { surplus, isSurplusReturned, isSurplusUnseen } }: { payment: Payment }): ReactNode {
  const { t } = useTranslation();
  const amount = formatMoney(t, surplus, true);
  return (
    <>
      <Notice tone={isSurplusReturned ? "info" : "waiting"}>
        {t(isSurplusReturned ? "admin.payments.surplusReturned" : "admin.payments.surplusOwed", { amount })}
      </Notice>
      {isSurplusUnseen && <Press intent="noteSurplus" label={t("admin.payments.noted")} />}
    </>
  );
}

function Stuck({ orderId, payment: { failure, isRefundRefused } }: { orderId: number; payment: Payment }): ReactNode {
  const mayRefund = usePermission("refund");
  const { t } = useTranslation();
  return (
    <>
      <Notice tone="problem">
        <p>{t(isRefundRefused ? "admin.payments.refused" : "admin.payments.stuck")}</p>
        {failure && <Ltr>{failure}</Ltr>}
      </Notice>
      <Press intent="retryPayments" label={t("admin.payments.retry")} />
      {isRefundRefused && mayRefund && (
        <Link className="button secondary" to={`/admin/orders/${orderId}/refundedByHand`}>
          {t("admin.moves.refundedByHand")}
        </Link>
      )}
    </>
  );
}

function Press({ intent, label }: { intent: string; label: string }): ReactNode {
  return (
    <Form preventScrollReset>
      <SubmitButton className="button secondary" name="intent" value={intent}>
        {label}
      </SubmitButton>
    </Form>
  );
}
