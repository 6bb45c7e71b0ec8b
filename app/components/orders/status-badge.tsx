import type { ReactNode } from "react";
import { type Status, statusName } from "~/domain/orders/status";
import { useTranslation } from "~/i18n/use-translation";
import "./orders.css";

export function StatusBadge({ status }: { status: Status }): ReactNode {
  const name = statusName(status);
  return <span className={`tag status-${name}`}>{useTranslation().t(`order.badge.${name}`)}</span>;
}
