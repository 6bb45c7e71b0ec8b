import type { DeliveryWindow } from "~/domain/shared/time";
import { instantAt } from "~/domain/shared/time";

const HOURS_TO_PAY = 24;

/**
 * When an unpaid transfer lapses: after a day, or at its slot's start if that is sooner. Once a receipt is in, it
 * waits for the slot, so that an order which was paid does not lapse because nobody has looked at it yet.
 */
export function transferDeadline(placedAt: string, { day, starts }: DeliveryWindow, hasReceipt: boolean): string {
  const afterADay = hasReceipt ? Infinity : Date.parse(placedAt) + HOURS_TO_PAY * 3_600_000;
  return new Date(Math.min(afterADay, instantAt(day, starts).getTime())).toISOString();
}

/** What the shopper writes on the transfer, so that the shop can match it. */
export const transferReference = (orderId: number): string => `ORDER-${orderId}`;
