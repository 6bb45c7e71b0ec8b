import type { DeliveryWindow } from "~/domain/shared/time";
import { instantAt } from "~/domain/shared/time";

const HOURS_TO_PAY = 24;

/** When a transfer is due: after a day, or at its slot's start if that is sooner. */
export function transferDeadline(placedAt: string, { day, starts }: DeliveryWindow): string {
  const afterADay = Date.parse(placedAt) + HOURS_TO_PAY * 3_600_000;
  return new Date(Math.min(afterADay, instantAt(day, starts).getTime())).toISOString();
}

/** What the shopper writes on the transfer, so that the shop can match it. */
export const transferReference = (orderId: number): string => `ORDER-${orderId}`;
