import type { SlotChoice } from "../delivery/schedule";
import type { PaymentMethod } from "../payments/methods";

export type DestinationChoice =
  { deliveryType: "address"; addressId?: number } | { deliveryType: "pickup"; branchId: number };

export type DeliveryType = DestinationChoice["deliveryType"];

/** What a shopper has chosen so far. It holds only references, and is checked afresh each time that it is read. */
export interface CheckoutChoices {
  destination?: DestinationChoice;
  slot?: SlotChoice;
  paymentMethod?: PaymentMethod;
}

export const CHECKOUT_STEPS = ["destination", "when", "payment", "review"] as const;
export type CheckoutStep = (typeof CHECKOUT_STEPS)[number];

/** A slot's form value carries its day, so that a page left open overnight cannot book the wrong one. */
export function slotValue({ day, slotId }: SlotChoice): string {
  return `${day}/${slotId}`;
}
