import type { OrderMethod } from "~/domain/shared/payment-methods";
import { isGatewayMethod } from "~/domain/shared/payment-methods";
import type { DeliveryWindow } from "~/domain/shared/time";
import { instantAt, MINUTES_PER_DAY } from "~/domain/shared/time";
import { transferDeadline } from "./transfer";

export const MINUTES_AT_GATEWAY = 30;

interface AwaitedOrder {
  paymentMethod: OrderMethod;
  placedAt: string;
  /** Its deadline so far. */
  payBy?: string | null;
}

/** When an unpaid order lapses, worked out afresh whenever its method or its slot changes. Cash never does. */
export function paymentDeadline(order: AwaitedOrder, window: DeliveryWindow, now: Date): string | null {
  const { paymentMethod, placedAt, payBy } = order;
  if (isGatewayMethod(paymentMethod)) {
    // Never later than it was, or changing back and forth would hold the stock for good.
    const fresh = new Date(now.getTime() + MINUTES_AT_GATEWAY * 60_000).toISOString();
    return payBy && payBy < fresh ? payBy : fresh;
  }
  if (paymentMethod !== "bank_transfer") return null;
  const deadline = transferDeadline(placedAt, window);
  // The slot may have begun, and that must not make the order lapse on the spot.
  return payBy && deadline <= now.toISOString() ? payBy : deadline;
}

/** For a payment that staff ask for: a day, or until the slot ends if that is sooner, but at least an hour. */
export function staffDeadline({ day, ends }: DeliveryWindow): string {
  const [soonest, latest, slotEnd] = [
    Date.now() + 3_600_000,
    Date.now() + MINUTES_PER_DAY * 60_000,
    instantAt(day, ends).getTime(),
  ];
  return new Date(Math.max(soonest, Math.min(slotEnd, latest))).toISOString();
}
