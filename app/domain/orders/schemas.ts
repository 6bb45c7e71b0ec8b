import * as z from "zod/mini";
import {
  amount,
  checkbox,
  id,
  line,
  oneOf,
  optional,
  paragraphs,
  required,
  upload,
  wholeNumber,
} from "~/domain/shared/fields";
import { MANUAL_METHODS } from "~/domain/shared/payment-methods";
import { FAILURE_REASONS } from "./status";

export const noteSchema = z.object({ note: required(paragraphs(500), "valueRequired") });

export const branchMoveSchema = z.object({ branchId: required(id, "invalidChoice") });

export const proposalSchema = z.object({ text: required(paragraphs(500), "valueRequired"), photo: upload });

const shownAmount = required(wholeNumber(0, Number.MAX_SAFE_INTEGER, "orderMoved"), "orderMoved");

/** `cash` is what the driver's page told them to collect. */
export const deliveredSchema = z.object({
  takenBy: optional(line(100)),
  cash: shownAmount,
  isCashMissing: checkbox,
  photo: upload,
});

export const failureSchema = z.object({
  reason: required(oneOf(FAILURE_REASONS), "invalidChoice"),
  note: optional(line(200)),
});

export const cashHandInSchema = z.object({ driverId: required(id, "notFound"), cash: shownAmount });

export const paymentEntrySchema = z.object({
  method: required(oneOf([...MANUAL_METHODS, "link"]), "paymentMethodRequired"),
  amount: required(amount, "priceInvalid"),
  seenDue: shownAmount,
});
