import { sql } from "kysely";
import { db } from "~/.server/platform/db/database";
import type { Day } from "~/domain/shared/time";
import { ok, type Result, refuse } from "../shared/result";
import type { Place } from "./places";
import { bookableDays, type DatedSlot, type Schedule, type SlotChoice, slotsOn } from "./schedule";

export async function loadSchedule({ cityId, branchId, zoneId }: Place): Promise<Schedule> {
  const now = new Date();
  const { first } = bookableDays(now);
  const here = branchId ? sql<boolean>`branch_id = ${branchId}` : sql<boolean>`city_id = ${cityId}`;

  const everySlot = await db()
    .selectFrom("slots")
    .select(["id", "weekdays", "starts", "ends", "cutoff", "capacity", "surcharge", "zoneId"])
    .where(here)
    .where("hidden", "=", 0)
    .orderBy("starts")
    .execute();
  const ownZone = everySlot.some((slot) => slot.zoneId === zoneId) ? zoneId : null;
  const slots = everySlot.filter((slot) => slot.zoneId === ownZone);
  const slotDays = await db()
    .selectFrom("slotDays")
    .selectAll()
    .where("slotId", "in", db().selectFrom("slots").select("id").where(here))
    .where("day", ">=", first)
    .execute();
  const specialDays = await db()
    .selectFrom("specialDays")
    .select(["day", "kind", "capacity", "cityId", "branchId"])
    .where("day", ">=", first)
    .where((row) => row.or([here, row.and([row("cityId", "is", null), row("branchId", "is", null)])]))
    // A place's own entry comes before the one for everywhere.
    .orderBy(sql`case when ${here} then 0 else 1 end`)
    .orderBy("id", "desc")
    .execute();
  const withOwners = specialDays.map(({ day, kind, capacity, ...place }) => ({
    day,
    kind,
    capacity,
    isOwn: (place.cityId ?? place.branchId) !== null,
  }));
  return { now, slots, slotDays, specialDays: withOwners };
}

const SLOT_PROBLEMS = { closed: "slotClosed", full: "slotFull", tooLate: "slotTooLate" } as const;

export type SlotProblem = (typeof SLOT_PROBLEMS)[keyof typeof SLOT_PROBLEMS];

/** The chosen slot, if it can still be booked. */
export function checkSlot(
  schedule: Schedule,
  choice: SlotChoice,
  preparationMinutes: number,
  overbook = false,
): Result<DatedSlot, SlotProblem> {
  const slot = slotsOn(schedule, choice.day, preparationMinutes).find(({ slotId }) => slotId === choice.slotId);
  if (slot?.state === "open" || (overbook && slot?.state === "full")) return ok(slot);
  return refuse(SLOT_PROBLEMS[slot?.state ?? "closed"], { field: "slot" });
}

/** Takes a place in the slot, unless a rival took the last one since it was checked. `overbook` takes one whatever the capacity. */
export async function bookSlot({ slotId, day, capacity }: DatedSlot, overbook = false): Promise<boolean> {
  await db()
    .insertInto("slotDays")
    .values({ slotId, day })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const { numUpdatedRows } = await db()
    .updateTable("slotDays")
    .set((row) => ({ booked: row("booked", "+", 1) }))
    .where("slotId", "=", slotId)
    .where("day", "=", day)
    .where("closed", "=", 0)
    .$if(!overbook, (rows) => rows.where("booked", "<", sql<number>`coalesce(capacity, ${capacity})`))
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

export async function releaseSlot({ slotId, day }: { slotId: number | null; day: Day }): Promise<void> {
  if (slotId === null) return;
  await db()
    .updateTable("slotDays")
    .set((row) => ({ booked: row("booked", "-", 1) }))
    .where("slotId", "=", slotId)
    .where("day", "=", day)
    .execute();
}
