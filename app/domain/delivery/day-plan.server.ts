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
  const columns = "closed" in change ? { closed: flag(change.closed) } : change;
  return transaction(async () => {
    const slot = await db().selectFrom("slots").select("id").where("id", "=", slotId).executeTakeFirst();
    if (!slot) return refuse("notFound");
    await db()
      .insertInto("slotDays")
      .values({ slotId, day, ...columns })
      .onConflict((conflict) => conflict.columns(["slotId", "day"]).doUpdateSet(columns))
      .execute();
    return done;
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
