import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { type Status, statusName } from "~/domain/orders/status";
import "./orders.css";

export function StatusBadge({ status }: { status: Status }): ReactNode {
  const name = statusName(status);
  return <span className={`tag status-${name}`}>{useTranslation().t(`order.badge.${name}`)}</span>;
}
