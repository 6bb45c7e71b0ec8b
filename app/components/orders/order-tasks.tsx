import type { ReactNode } from "react";
import type { Order } from "~/domain/orders/order";
import { buyerHasToPay } from "~/domain/orders/payments/payment";
import { isBeforeDispatch } from "~/domain/orders/status";
import { formatInstant, formatMoney } from "~/domain/shared/format";
import type { Localized } from "~/i18n/locale";
import { useTranslation } from "~/i18n/use-translation";
import { Link } from "../ui/navigation";
import { Notice } from "../ui/notice";

/** What the order still waits for and until when, leading to its own page, where that is done. */
export function OrderTasks({ order }: { order: Localized<Order> }): ReactNode {
  const { t } = useTranslation();
  const { id, status, payBy, payToken, totals, gift } = order;
  const task = (title: string, text: string): ReactNode => (
    <Notice tone="waiting">
      <Link className="link" to={`/order/${id}`}>
        {title}
      </Link>
      <p>{text}</p>
    </Notice>
  );
  return (
    <>
      {payBy &&
        buyerHasToPay(order) &&
        task(
          t(payToken ? "paying.awaited" : "transfer.title"),
          t("paying.held", { amount: formatMoney(t, totals.total, true), time: formatInstant(t, payBy) }),
        )}
      {gift?.addressDueAt &&
        isBeforeDispatch(status) &&
        task(
          t("gift.awaitingTitle"),
          gift.isOverdue ? t("gift.overdue") : t("gift.dueBy", { time: formatInstant(t, gift.addressDueAt) }),
        )}
    </>
  );
}
