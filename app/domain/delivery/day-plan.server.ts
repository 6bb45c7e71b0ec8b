import { db, transaction } from "~/.server/platform/db/database";
import { flag, readBilingual } from "~/.server/platform/db/values";
import type { Bilingual } from "~/i18n/locale";
import { done, type Result, refuse } from "../shared/result";
import { type Day, dayOf } from "../shared/time";
import type { Place } from "./places";
import { findCity, listBranches, listCities } from "./places.server";
import { type PlacePlan, type SlotChoice, slotsOn } from "./schedule";
import { loadSchedule } from "./schedule.server";
import { findZone } from "./zones.server";

/** How each city's, zone's and branch's slots stand on one day. `isShown` picks them by the branch that serves them. */
export async function planOfDay(
  day: Day,
  isShown: (branchId: number | null) => boolean = () => true,
): Promise<PlacePlan[]> {
  const zonesWithSlots = await db()
    .selectFrom("zones")
    .selectAll()
    .where("hidden", "=", 0)
    .where("id", "in", db().selectFrom("slots").select("zoneId").where("hidden", "=", 0))
    .orderBy("position")
    .execute();
  const places: (Place & { name: Bilingual; servedBy: number | null })[] = [];
  for (const { id: cityId, name } of await listCities()) {
    const city = await findCity(cityId);
    const servedBy = city ? (await findZone(city)).branchId : null;
    places.push({ cityId, name, servedBy });
    for (const zone of zonesWithSlots.filter((row) => row.cityId === cityId))
      places.push({ cityId, zoneId: zone.id, name: readBilingual(zone, "name"), servedBy: zone.branchId ?? servedBy });
  }
  for (const { id, cityId, name } of await listBranches()) places.push({ cityId, branchId: id, name, servedBy: id });

  const plans: PlacePlan[] = [];
  for (const { name, ...place } of places.filter(({ servedBy }) => isShown(servedBy))) {
    const slots = slotsOn(await loadSchedule(place), day, 0);
    plans.push({
      key: [place.cityId, place.branchId, place.zoneId].join("/"),
      name,
      isPickup: Boolean(place.branchId),
      slots,
    });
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
      .select(["cityId", "branchId", "zoneId"])
      .where("id", "=", slotId)
      .executeTakeFirst();
    if (!slot) return refuse("notFound");
    const schedule = await loadSchedule({ ...slot, cityId: slot.cityId ?? 0 });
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
