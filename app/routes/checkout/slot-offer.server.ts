import type { RouteArgs } from "~/.server/http/connection";
import { refusalMessage } from "~/.server/http/forms";
import { queryOf } from "~/.server/http/respond";
import type { ShownOffer } from "~/components/checkout/slot-picker";
import { offerSlots, parseBookableDay, type Schedule, type SlotChoice } from "~/domain/delivery/schedule";
import { refuse } from "~/domain/result";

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
