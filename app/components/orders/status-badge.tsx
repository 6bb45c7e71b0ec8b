import type { ReactNode } from "react";
import type { Order } from "~/domain/orders/order";
import { buyerHasToPay } from "~/domain/orders/payments/payment";
import { statusName } from "~/domain/orders/status";
import { useTranslation } from "~/i18n/use-translation";
import "./orders.css";

export function StatusBadge({
  order,
}: {
  order: Pick<Order, "status" | "payBy" | "receiptId" | "deliveryType">;
}): ReactNode {
  const { t } = useTranslation();
  const name = statusName(order.status);
  const stage = name === "delivered" && order.deliveryType === "pickup" ? "collected" : name;
  return <span className={`tag status-${name}`}>{t(`order.badge.${buyerHasToPay(order) ? "unpaid" : stage}`)}</span>;
}
