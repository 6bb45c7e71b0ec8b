import * as z from "zod/mini";
import { amount, line, oneOf, optional, required, wholeNumber } from "~/domain/shared/fields";
import { PAYMENT_METHODS } from "~/domain/shared/payment-methods";

export const methodSchema = z.object({ paymentMethod: required(oneOf(PAYMENT_METHODS), "paymentMethodRequired") });

export const refundSchema = z.object({
  amount: required(amount, "priceInvalid"),
  note: optional(line(200)),
  /** What the owner saw left to refund, so that a form sent twice refunds once. */
  seenLeft: required(wholeNumber(0, Number.MAX_SAFE_INTEGER, "refundChanged"), "refundChanged"),
});

export type RefundRequest = z.output<typeof refundSchema>;
