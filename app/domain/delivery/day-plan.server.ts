import { db, transaction } from "~/.server/platform/db/database";
import { flag } from "~/.server/platform/db/values";
import type { Bilingual } from "~/i18n/locale";
import { done, type Result, refuse } from "../shared/result";
import { type Day, dayOf } from "../shared/time";
import type { Place } from "./places";
import { listBranches, listCities } from "./places.server";
import { type PlacePlan, type SlotChoice, slotsOn } from "./schedule";
import { loadSchedule } from "./schedule.server";

/** How each city's and branch's slots stand on one day. */
export async function planOfDay(day: Day): Promise<PlacePlan[]> {
  const places: (Place & { name: Bilingual })[] = [
    ...(await listCities()).map(({ id, name }) => ({ cityId: id, name })),
    ...(await listBranches()).map(({ id, cityId, name }) => ({ cityId, branchId: id, name })),
  ];
  const plans: PlacePlan[] = [];
  for (const { name, ...place } of places) {
    const slots = slotsOn(await loadSchedule(place), day, 0);
    plans.push({ key: `${place.cityId}/${place.branchId}`, name, isPickup: Boolean(place.branchId), slots });
  }
  return plans;
}

/** Changes one slot for one day. A null capacity returns to the usual one. Orders already in it stay. */
export function adjustSlot(
  { slotId, day }: SlotChoice,
  change: { capacity: number | null } | { closed: boolean },
): Promise<Result> {
  return transaction(async () => {
    const slot = await db()
      .selectFrom("slots")
      .select(["cityId", "branchId"])
      .where("id", "=", slotId)
      .executeTakeFirst();
    if (!slot) return refuse("notFound");
    const schedule = await loadSchedule({ cityId: slot.cityId ?? 0, branchId: slot.branchId });
    const usual = slotsOn({ ...schedule, slotDays: [] }, day, 0).find((dated) => dated.slotId === slotId)?.capacity;
    // Saving the usual figure must not pin it against a later peak.
    const columns =
      "closed" in change
        ? { closed: flag(change.closed) }
        : { capacity: change.capacity === usual ? null : change.capacity };
    await db()
      .insertInto("slotDays")
      .values({ slotId, day, ...columns })
      .onConflict((conflict) => conflict.columns(["slotId", "day"]).doUpdateSet(columns))
      .execute();
    return done;
  });
}

export interface DayChange {
  /** By slot id. */
  capacities: [slotId: number, capacity: number | null][];
  toggled?: { slotId: number; closed: boolean };
  isPaused?: boolean;
}

/** Saves a whole day's form, or none of it. */
export function adjustDay(day: Day, { capacities, toggled, isPaused }: DayChange): Promise<Result> {
  return transaction(async () => {
    // A slot that was deleted meanwhile does not cost the others their figures.
    for (const [slotId, capacity] of capacities) await adjustSlot({ slotId, day }, { capacity });
    if (isPaused !== undefined) await pauseSameDay(isPaused);
    return toggled ? adjustSlot({ slotId: toggled.slotId, day }, toggled) : done;
  });
}

/** A pause names today, so it ends by itself at midnight. */
export function pauseSameDay(isPaused: boolean): Promise<void> {
  return transaction(async () => {
    await db().deleteFrom("specialDays").where("kind", "=", "paused").execute();
    if (isPaused)
      await db()
        .insertInto("specialDays")
        .values({ kind: "paused", day: dayOf(new Date()) })
        .execute();
  });
}

export async function isSameDayPaused(): Promise<boolean> {
  const pauses = db().selectFrom("specialDays").select("id").where("kind", "=", "paused");
  return (await pauses.where("day", "=", dayOf(new Date())).executeTakeFirst()) !== undefined;
}
