import * as z from "zod/mini";
import type { OptionalField } from "~/domain/shared/fields";
import { count, optional, type Reader, required } from "../shared/fields";
import { parseId } from "../shared/ids";
import { parseDay } from "../shared/parse-day";
import type { SlotChoice } from "./schedule";

export const slotChoice: Reader<SlotChoice> = (input) => {
  const [date = "", digits] = input.split("/");
  const day = parseDay(date);
  const slotId = parseId(digits);
  return "value" in day && slotId ? { value: { day: day.value, slotId } } : { problem: "slotRequired" };
};

export const slotSchema = z.object({ slot: required(slotChoice, "slotRequired") });

/** A florist's change to one slot on one day. An empty capacity returns to the usual one. */
export const slotChangeSchema = z.extend(slotSchema, { capacity: optional(count) });

export const capacityField = (slotId: number): string => `capacity-${slotId}`;

/** The same for every slot of a day at once. */
export function dayPlanSchema(slotIds: number[]): z.ZodMiniObject<Record<string, OptionalField<number>>> {
  return z.object(Object.fromEntries(slotIds.map((slotId) => [capacityField(slotId), optional(count)])));
}
