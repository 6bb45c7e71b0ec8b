import type { ShownOffer } from "~/components/delivery/slot-picker";
import { offerSlots, parseBookableDay, type Schedule, type SlotChoice, slotValue } from "~/domain/delivery/schedule";
import { slotSchema } from "~/domain/delivery/schemas";
import { scheduleOfOrder } from "~/domain/orders/gifts/arrange-delivery.server";
import { loadOrder } from "~/domain/orders/load-orders.server";
import { formatWindow } from "~/domain/shared/format";
import { refuse } from "~/domain/shared/result";
import { readBody } from "../body";
import type { RouteArgs } from "../connection";
import type { Edited } from "../edits";
import { parseEdit, withShown } from "../edits";
import { type ParsedForm, refusalMessage } from "../forms";
import { translator } from "../i18n";
import { found, pathAndQuery, queryOf, stayOn } from "../respond";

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
export async function readSlotForm(args: RouteArgs, orderId?: number): Promise<ParsedForm<{ slot: SlotChoice }>> {
  const { fields } = await readBody(args);
  const form = await parseEdit(
    args,
    fields,
    slotSchema,
    orderId === undefined ? undefined : slotOfOrder(args, orderId),
  );
  const day = String(fields.get("day") ?? "").trim();
  const wantsTimes = fields.get("intent") === "showTimes";
  if (!wantsTimes && (!day || String(fields.get("slot")).startsWith(`${day}/`))) return form;
  const { pathname } = new URL(args.request.url);
  const path = day ? `${pathname}?${new URLSearchParams({ day })}` : pathAndQuery(args.request);
  throw stayOn(args, `${path}#days`);
}

export const shownSlot = (current: SlotChoice): string => withShown({ slot: slotValue(current) }).shown;

function slotOfOrder(args: RouteArgs, orderId: number): Edited {
  return {
    record: `order ${orderId}`,
    load: async () => ({ slot: slotValue((await scheduleOfOrder(orderId)).current) }),
    describe: async () => formatWindow(translator(args), found(await loadOrder(orderId)).window),
  };
}
