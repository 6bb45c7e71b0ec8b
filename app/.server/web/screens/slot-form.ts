import type { ShownOffer } from "~/components/delivery/slot-picker";
import { offerSlots, parseBookableDay, type Schedule, type SlotChoice } from "~/domain/delivery/schedule";
import { slotSchema } from "~/domain/delivery/schemas";
import { refuse } from "~/domain/shared/result";
import { readBody } from "../body";
import type { RouteArgs } from "../connection";
import { type ParsedForm, parseForm, refusalMessage } from "../forms";
import { pathAndQuery, queryOf, stayOn } from "../respond";

/** The slots of the day in the URL, or else of the chosen slot's day, or else of the first day with room. */
export function offerFromQuery(
  args: RouteArgs,
  schedule: Schedule,
  preparationMinutes: number,
  chosen: SlotChoice | undefined,
): ShownOffer {
  const typed = queryOf(args).get("day");
  const reading = typed ? parseBookableDay(typed, schedule.now) : undefined;
  if (typed && reading && "problem" in reading) {
    const refusedDate = { typed, error: refusalMessage(args, refuse(reading.problem)) };
    return { ...offerSlots(schedule, preparationMinutes, { chosen }), refusedDate };
  }
  const day = reading && "value" in reading ? reading.value : undefined;
  return offerSlots(schedule, preparationMinutes, { day, chosen });
}

/** Reads the chosen slot. With another day in the date field, it shows that day's slots and chooses nothing. */
export async function readSlotForm(args: RouteArgs): Promise<ParsedForm<{ slot: SlotChoice }>> {
  const { fields } = await readBody(args);
  const form = parseForm(args, fields, slotSchema);
  const day = String(fields.get("day") ?? "").trim();
  const wantsTimes = fields.get("intent") === "showTimes";
  if (!wantsTimes && (!day || (form.ok && form.value.slot.day === day))) return form;
  const { pathname } = new URL(args.request.url);
  const path = day ? `${pathname}?${new URLSearchParams({ day })}` : pathAndQuery(args.request);
  throw stayOn(args, `${path}#days`);
}
