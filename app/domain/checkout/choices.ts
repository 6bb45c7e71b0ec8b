import type { Company } from "~/domain/shared/parties";
import type { SlotChoice } from "../delivery/schedule";
import type { Substitution } from "../orders/order";
import type { PaymentMethod } from "../shared/payment-methods";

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
  | GiftChoice // `defaultIdThen` is the address that was the default when this one was chosen.
  | { deliveryType: "address"; addressId?: number; defaultIdThen?: number }
  | { deliveryType: "pickup"; branchId: number };

/** What a shopper has chosen so far. It holds only references, and is checked afresh each time that it is read. */
export interface CheckoutChoices {
  destination?: DestinationChoice;
  slot?: SlotChoice;
  paymentMethod?: PaymentMethod;
  substitution?: Substitution;
  company?: Company;
}

export const CHECKOUT_STEPS = ["destination", "when", "payment", "review"] as const;
export type CheckoutStep = (typeof CHECKOUT_STEPS)[number];

export const STEP_PATHS: Record<CheckoutStep, string> = {
  destination: "/checkout",
  when: "/checkout/when",
  payment: "/checkout/payment",
  review: "/checkout/review",
};

/** The checkout, which then says so if the cart held other things. */
export const BUY_NOW_PATH = "/checkout?buyNow";
