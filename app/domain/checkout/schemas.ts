import { z } from "zod";
import type { SlotChoice } from "../delivery/schedule";
import { id, line, oneOf, optional, problem, type Reader, required, wholeNumber } from "../fields";
import { parseId } from "../ids";
import { PAYMENT_METHODS } from "../payments/methods";
import { parseDay } from "../time/parse-day";

const slot: Reader<SlotChoice> = (input) => {
  const [date = "", digits] = input.split("/");
  const day = parseDay(date);
  const slotId = parseId(digits);
  return "value" in day && slotId ? { value: { day: day.value, slotId } } : { problem: "slotRequired" };
};

export const destinationSchema = z.discriminatedUnion(
  "deliveryType",
  [
    z.object({ deliveryType: z.literal("address"), addressId: optional(id) }),
    z.object({ deliveryType: z.literal("pickup"), branchId: required(id, "branchRequired") }),
  ],
  problem("deliveryTypeRequired"),
);

export const slotSchema = z.object({ slot: required(slot, "slotRequired") });

export const paymentSchema = z.object({ paymentMethod: required(oneOf(PAYMENT_METHODS), "paymentMethodRequired") });

export const confirmationSchema = z.object({
  key: required(line(64), "checkoutChanged"),
  expectedTotal: required(wholeNumber(0, Number.MAX_SAFE_INTEGER, "checkoutChanged"), "checkoutChanged"),
});
