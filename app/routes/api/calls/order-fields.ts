import { z } from "zod";
import { couponCode } from "~/domain/cart/schemas";
import type { CheckoutChoices } from "~/domain/checkout/choices";
import { handoverSchema, paymentSchema } from "~/domain/checkout/schemas";
import { DELIVERY_TYPES } from "~/domain/delivery/places";
import { SUBSTITUTIONS } from "~/domain/orders/order";
import { amount, optional, type Reader } from "~/domain/shared/fields";
import type { Halalas } from "~/domain/shared/money";
import { PAYMENT_METHODS } from "~/domain/shared/payment-methods";
import type { WireNames } from "../wire/endpoint";
import { checked } from "../wire/failure";
import { choice, flag, integer, text, userId } from "../wire/fields";

/** An app adds up in floating point, so its 246.49999999999997 is the 246.50 that it showed. */
const summedRiyals: Reader<Halalas> = (input) => amount(/^\d+\.\d{3,}$/.test(input) ? Number(input).toFixed(2) : input);

/** Which of these count depends on `delivery_type`, so they are read afterwards, by the checkout's own schema. */
const unread = optional((value) => ({ value }));

const handoverFields = z.object({
  delivery_type: choice(unread, DELIVERY_TYPES, "Required, unless the call says otherwise."),
  address_id: integer(unread, "For `address`. Optional for `gift`: without it the recipient is asked."),
  branch_id: integer(unread, "For `pickup`."),
  recipient_name: text(unread, "For `gift`."),
  recipient_phone: text(unread, "For `gift`: a Saudi mobile."),
  city_id: integer(unread, "For a `gift` with no `address_id`."),
  delivery_date: text(unread, "A slot's `date`, from `/delivery-slots`.", { format: "date" }),
  slot_id: integer(unread, "That slot's `slot_id`."),
});

export const orderFields = z.object({
  user_id: userId,
  ...handoverFields.shape,
  anonymous: flag("For `gift`: keeps the buyer's name from the recipient."),
  payment_method: choice(
    paymentSchema.shape.paymentMethod,
    PAYMENT_METHODS,
    "Required when there is something to pay. Gifts cannot be `cash`.",
  ),
  substitution: choice(paymentSchema.shape.substitution, SUBSTITUTIONS, "If a flower is missing. `allow` by default."),
  coupon_code: text(optional(couponCode), "Used in place of the cart's coupon."),
  expected_total: text(optional(summedRiyals), "The riyals shown, delivery included. Any other total places nothing.", {
    type: "number",
    minimum: 0,
  }),
});

export type OrderFields = z.output<typeof orderFields>;

const HANDOVER_NAMES = {
  deliveryType: "delivery_type",
  addressId: "address_id",
  giftAddressId: "address_id",
  branchId: "branch_id",
  recipientName: "recipient_name",
  recipientPhone: "recipient_phone",
  cityId: "city_id",
} as const;

export const ORDER_NAMES: WireNames = {
  ...HANDOVER_NAMES,
  ...Object.fromEntries(Object.entries(HANDOVER_NAMES).map(([name, wire]) => [`destination.${name}`, wire])),
  "slot.day": "delivery_date",
  "slot.slotId": "slot_id",
  slot: "slot_id",
  paymentMethod: "payment_method",
  couponCode: "coupon_code",
};

export function namesHandover(fields: OrderFields): boolean {
  return handoverFields.keyof().options.some((name) => fields[name] !== undefined);
}

/** Where and when the order is handed over. */
export function handoverOf(fields: OrderFields): CheckoutChoices {
  const destination = Object.entries(HANDOVER_NAMES).map(([name, wire]) => [name, fields[wire]]);
  return checked(handoverSchema, {
    destination: { ...Object.fromEntries(destination), anonymous: String(fields.anonymous ?? false) },
    slot: { day: fields.delivery_date, slotId: fields.slot_id },
  });
}
