import type { ReactNode } from "react";
import type { Order } from "~/domain/orders/order";
import { STATUS, type Status, statusName, stepsAhead } from "~/domain/orders/status";
import { formatInstant } from "~/domain/shared/format";
import { useTranslation } from "~/i18n/use-translation";
import "./orders.css";

/** What has happened to the order, with dates, and what is still to come. */
export function Timeline({ order }: { order: Pick<Order, "status" | "deliveryType" | "history"> }): ReactNode {
  const { t } = useTranslation();
  const { history, deliveryType } = order;
  const label = (status: Status, before?: Status): string => {
    if (status === STATUS.accepted && before === STATUS.outForDelivery) return t("order.timeline.attemptFailed");
    if (status === STATUS.delivered && deliveryType === "pickup") return t("order.timeline.collected");
    return t(`order.timeline.${statusName(status)}`);
  };
  return (
    <ol className="timeline">
      {history.map(({ status, at }, index) => (
        <li
          key={`${status}-${at}`}
          className={`reached status-${statusName(status)}`}
          aria-current={index === history.length - 1 ? "step" : undefined}
        >
          {label(status, history[index - 1]?.status)}
          <time className="muted" dateTime={at}>
            {formatInstant(t, at)}
          </time>
        </li>
      ))}
      {stepsAhead(order).map((status) => (
        <li key={status}>
          {label(status)}
          <span className="visually-hidden">{t("order.timeline.notYet")}</span>
        </li>
      ))}
    </ol>
  );
}
