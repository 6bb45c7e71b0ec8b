import * as z from "zod/mini";
import { SUBSTITUTIONS } from "../orders/order";
import {
  checkbox,
  id,
  line,
  mobile,
  oneOf,
  optional,
  problem,
  type Reader,
  required,
  wholeNumber,
} from "../shared/fields";
import { parseDay } from "../shared/parse-day";
import { PAYMENT_METHODS } from "../shared/payment-methods";

const savedOrNewAddress: Reader<number | "new"> = (input) => (input === "new" ? { value: input } : id(input));

const gift = z.object({
  deliveryType: z.literal("gift"),
  recipientName: required(line(100), "recipientNameRequired"),
  recipientPhone: required(mobile, "recipientPhoneRequired"),
  anonymous: checkbox,
  giftAddressId: optional(id),
  cityId: optional(id),
});
const ownAddress = z.object({ deliveryType: z.literal("address"), addressId: optional(id) });
const pickup = z.object({ deliveryType: z.literal("pickup"), branchId: required(id, "branchRequired") });

export const destinationSchema = z.discriminatedUnion(
  "deliveryType",
  [z.extend(gift, { giftAddressId: optional(savedOrNewAddress) }), ownAddress, pickup],
  problem("deliveryTypeRequired"),
);

/** Where and when, for an order that is placed in one step and so has no way to ask for a new address. */
export const handoverSchema = z.object({
  destination: z.discriminatedUnion("deliveryType", [gift, ownAddress, pickup], problem("deliveryTypeRequired")),
  slot: z.object({ day: required(parseDay, "dayOutOfRange"), slotId: required(id, "slotRequired") }),
});

/** The method may be missing here, because an order with nothing to pay needs none. */
export const paymentSchema = z.object({
  paymentMethod: optional(oneOf(PAYMENT_METHODS)),
  substitution: optional(oneOf(SUBSTITUTIONS)),
});

export const confirmationSchema = z.object({
  reviewed: optional(line(64)),
  key: required(line(64), "checkoutChanged"),
  expectedTotal: required(wholeNumber(0, Number.MAX_SAFE_INTEGER, "checkoutChanged"), "checkoutChanged"),
});
