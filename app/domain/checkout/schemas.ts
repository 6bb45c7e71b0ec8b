import { z } from "zod";
import type { SlotChoice } from "../delivery/schedule";
import { checkbox, id, line, mobile, oneOf, optional, problem, type Reader, required, wholeNumber } from "../fields";
import { parseId } from "../ids";
import { PAYMENT_METHODS } from "../payments/methods";
import { parseDay } from "../time/parse-day";
import { SUBSTITUTIONS } from "./choices";

const slot: Reader<SlotChoice> = (input) => {
  const [date = "", digits] = input.split("/");
  const day = parseDay(date);
  const slotId = parseId(digits);
  return "value" in day && slotId ? { value: { day: day.value, slotId } } : { problem: "slotRequired" };
};

const savedOrNewAddress: Reader<number | "new"> = (input) => (input === "new" ? { value: input } : id(input));

export const destinationSchema = z.discriminatedUnion(
  "deliveryType",
  [
    z.object({
      deliveryType: z.literal("gift"),
      recipientName: required(line(100), "recipientNameRequired"),
      recipientPhone: required(mobile, "recipientPhoneRequired"),
      anonymous: checkbox,
      giftAddressId: optional(savedOrNewAddress),
      cityId: optional(id),
    }),
    z.object({ deliveryType: z.literal("address"), addressId: optional(id) }),
    z.object({ deliveryType: z.literal("pickup"), branchId: required(id, "branchRequired") }),
  ],
  problem("deliveryTypeRequired"),
);

export const slotSchema = z.object({ slot: required(slot, "slotRequired") });

/** The method may be missing here, because an order with nothing to pay needs none. */
export const paymentSchema = z.object({
  paymentMethod: optional(oneOf(PAYMENT_METHODS)),
  substitution: optional(oneOf(SUBSTITUTIONS)),
});

export const confirmationSchema = z.object({
  key: required(line(64), "checkoutChanged"),
  expectedTotal: required(wholeNumber(0, Number.MAX_SAFE_INTEGER, "checkoutChanged"), "checkoutChanged"),
});
