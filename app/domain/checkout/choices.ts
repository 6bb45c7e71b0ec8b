import type { SlotChoice } from "../delivery/schedule";
import type { PaymentMethod } from "../payments/methods";

export const SUBSTITUTIONS = ["allow", "ask", "cancel"] as const;

/** What the florist should do if a flower is unavailable. */
export type Substitution = (typeof SUBSTITUTIONS)[number];

export interface GiftChoice {
  deliveryType: "gift";
  recipientName: string;
  recipientPhone: string;
  anonymous: boolean;
  /** A saved address, or one still to be typed. Without either the recipient is asked, in the city of `cityId`. */
  giftAddressId?: number | "new";
  cityId?: number;
}

export type DestinationChoice =
  GiftChoice | { deliveryType: "address"; addressId?: number } | { deliveryType: "pickup"; branchId: number };

export const DELIVERY_TYPES = ["gift", "address", "pickup"] as const;
export type DeliveryType = DestinationChoice["deliveryType"];

/** What a shopper has chosen so far. It holds only references, and is checked afresh each time that it is read. */
export interface CheckoutChoices {
  destination?: DestinationChoice;
  slot?: SlotChoice;
  paymentMethod?: PaymentMethod;
  substitution?: Substitution;
}

export const CHECKOUT_STEPS = ["destination", "when", "payment", "review"] as const;
export type CheckoutStep = (typeof CHECKOUT_STEPS)[number];

/** A slot's form value carries its day, so that a page left open overnight cannot book the wrong one. */
export function slotValue({ day, slotId }: SlotChoice): string {
  return `${day}/${slotId}`;
}
