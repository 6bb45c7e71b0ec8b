import type { ReactNode } from "react";
import type { Order } from "~/domain/orders/order";
import { formatInstant, formatMoney } from "~/domain/shared/format";
import { useHere } from "~/i18n/use-locale";
import { useTranslation } from "~/i18n/use-translation";
import { SubmitButton } from "../forms/submit-button";
import { Form, HiddenFields, Link } from "../ui/navigation";
import { Notice } from "../ui/notice";

interface AwaitedPaymentProps {
  order: Pick<Order, "id" | "totals" | "paymentMethod">;
  payBy: string;
}

/** For an order that waits on a gateway. */
export function AwaitedPayment({ order: { id, totals, paymentMethod }, payBy }: AwaitedPaymentProps): ReactNode {
  const { t } = useTranslation();
  return (
    <section className="card stack">
      <h2>{t("paying.awaited")}</h2>
      <Notice tone="waiting">
        {t("paying.held", { amount: formatMoney(t, totals.total, true), time: formatInstant(t, payBy) })}
      </Notice>
      <Form className="row" action={`/order/${id}/pay`}>
        <HiddenFields values={{ paymentMethod }} />
        <SubmitButton>{t("paying.payNow")}</SubmitButton>
        <ChangeMethodLink orderId={id} />
      </Form>
    </section>
  );
}

export function ChangeMethodLink({ orderId }: { orderId: number }): ReactNode {
  return (
    <Link className="button secondary" to={`/order/${orderId}/pay`}>
      {useTranslation().t("paying.change")}
    </Link>
  );
}

/** Offers no way to pay, since the money may have been taken already. */
export function PaymentBeingChecked(): ReactNode {
  const { t } = useTranslation();
  return (
    <section className="card stack">
      <h2>{t("paying.outcomes.unknown.title")}</h2>
      <Notice tone="waiting">{t("paying.outcomes.unknown.text")}</Notice>
      <div>
        <Link className="button secondary" to={useHere()} reloadDocument>
          {t("paying.outcomes.unknown.again")}
        </Link>
      </div>
    </section>
  );
}
