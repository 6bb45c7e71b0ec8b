import type { Halalas } from "~/domain/shared/money";
import type { Bilingual } from "~/i18n/locale";
import { LIMITS } from "../shared/limits";
import { parseDay } from "../shared/parse-day";
import type { DeliveryWindow } from "../shared/time";
import { addDays, type Day, dayOf, instantAt, weekdayOf } from "../shared/time";

/** A window that repeats weekly. Times are minutes from the day's midnight in Riyadh. */
export interface Slot {
  id: number;
  /** The digits of its weekdays; 0 is Sunday. */
  weekdays: string;
  starts: number;
  ends: number;
  /** When orders close. Negative for the evening before. */
  cutoff: number;
  capacity: number;
  /** Added to the delivery fee, even when that is free. */
  surcharge: Halalas;
}

/** One city's or branch's slots, with what is known of the days ahead. */
export interface Schedule {
  now: Date;
  slots: Slot[];
  /** A place's own come before those for everywhere. */
  specialDays: { day: Day; kind: "closed" | "peak" | "paused"; capacity: number | null; isOwn?: boolean }[];
  /** `capacity` overrides every other for that slot on that day. */
  slotDays: { slotId: number; day: Day; booked: number; capacity: number | null; closed: number }[];
  /** Set for staff, who may use a slot until it ends, whatever its cut-off and any pause. */
  isForStaff?: boolean;
}

export interface SlotChoice {
  slotId: number;
  day: Day;
}

/** Where a capacity comes from, in order of precedence. A closed day comes before them all. */
export type CapacitySource = "day" | "ownPeak" | "peak" | "weekly";

export interface DatedSlot extends SlotChoice, DeliveryWindow {
  /** The last minute, from the day's midnight, at which this order could be placed. */
  orderBy: number;
  capacity: number;
  capacitySource: CapacitySource;
  booked: number;
  peak: boolean;
  surcharge: Halalas;
  state: "open" | "full" | "closed" | "tooLate";
}

/** How one city's or branch's slots stand on a day. */
export interface PlacePlan {
  key: string;
  name: Bilingual;
  isPickup: boolean;
  slots: DatedSlot[];
}

export const forStaff = (schedule: Schedule): Schedule => ({ ...schedule, isForStaff: true });

/** For moving an order that is already priced: without the slots that cost more than it paid for, and with no more to pay. */
export function withinSurcharge(schedule: Schedule, paid: Halalas): Schedule {
  return {
    ...schedule,
    slots: schedule.slots.filter(({ surcharge }) => surcharge <= paid).map((slot) => ({ ...slot, surcharge: 0 })),
  };
}

export function bookableDays(now: Date): { first: Day; last: Day } {
  const first = dayOf(now);
  return { first, last: addDays(first, LIMITS.daysAhead) };
}

export function parseBookableDay(typed: string, now: Date): ReturnType<typeof parseDay> | { problem: "dayOutOfRange" } {
  const reading = parseDay(typed);
  const { first, last } = bookableDays(now);
  return "value" in reading && (reading.value < first || reading.value > last) ? { problem: "dayOutOfRange" } : reading;
}

/** A day's slots in order, for goods that take `preparationMinutes` to make. None on a closed day. */
export function slotsOn(schedule: Schedule, day: Day, preparationMinutes: number): DatedSlot[] {
  const { first, last } = bookableDays(schedule.now);
  const special = schedule.specialDays.filter((entry) => entry.day === day);
  if (day < first || day > last || special.some(({ kind }) => kind === "closed")) return [];
  const peaks = special.filter(({ kind }) => kind === "peak");
  const peak = peaks.find(({ capacity }) => capacity !== null);
  const usualSource = peak ? (peak.isOwn ? "ownPeak" : "peak") : "weekly";
  const isPaused = special.some(({ kind }) => kind === "paused");

  return schedule.slots
    .filter((slot) => slot.weekdays.includes(String(weekdayOf(day))))
    .map(({ id, starts, ends, cutoff, surcharge, capacity: usualCapacity }) => {
      const slotDay = schedule.slotDays.find((entry) => entry.slotId === id && entry.day === day);
      const capacity = slotDay?.capacity ?? peak?.capacity ?? usualCapacity;
      const capacitySource = slotDay?.capacity == null ? usualSource : "day";
      const orderBy = Math.min(cutoff, starts - preparationMinutes);
      const booked = slotDay?.booked ?? 0;
      const isLate = schedule.isForStaff
        ? schedule.now >= instantAt(day, ends)
        : isPaused || schedule.now >= instantAt(day, orderBy);
      const state = slotDay?.closed ? "closed" : isLate ? "tooLate" : booked >= capacity ? "full" : "open";
      return {
        slotId: id,
        day,
        starts,
        ends,
        orderBy,
        capacity,
        capacitySource,
        booked,
        peak: peaks.length > 0,
        surcharge,
        state,
      };
    });
}

export function* openSlots(schedule: Schedule, preparationMinutes: number): Generator<DatedSlot, undefined> {
  const { first, last } = bookableDays(schedule.now);
  for (let day = first; day <= last; day = addDays(day, 1)) {
    yield* slotsOn(schedule, day, preparationMinutes).filter(({ state }) => state === "open");
  }
}

export function firstOpenSlot(schedule: Schedule, preparationMinutes: number): DatedSlot | undefined {
  return openSlots(schedule, preparationMinutes).next().value;
}

const NEAR_DAYS = 5;

/** What a shopper chooses from: one day's slots, and the next few days that have an open one. */
export interface SlotOffer {
  day: Day;
  slots: DatedSlot[];
  nearDays: Day[];
  lastDay: Day;
  /** The slot to start with: the one already chosen, or else the day's first open one. None, where the chosen one is lost. */
  suggested?: SlotChoice;
}

export function offerSlots(
  schedule: Schedule,
  preparationMinutes: number,
  { day: wantedDay, chosen }: { day?: Day; chosen?: SlotChoice },
): SlotOffer {
  // An extra charge is never chosen for the shopper.
  const least = Math.min(...schedule.slots.map(({ surcharge }) => surcharge));
  const isPlain = ({ surcharge }: DatedSlot): boolean => surcharge === least;
  const nearDays = new Set<Day>();
  let firstPlain: Day | undefined;
  for (const slot of openSlots(schedule, preparationMinutes)) {
    if (isPlain(slot)) firstPlain ??= slot.day;
    if (nearDays.add(slot.day).size === NEAR_DAYS) break;
  }
  const { first, last } = bookableDays(schedule.now);
  const day = wantedDay ?? (chosen && chosen.day >= first ? chosen.day : (firstPlain ?? [...nearDays][0])) ?? first;
  const slots = slotsOn(schedule, day, preparationMinutes);
  const open = slots.filter(({ state }) => state === "open");

  const suggested =
    open.find((slot) => slot.slotId === chosen?.slotId) ?? (day === chosen?.day ? undefined : open.find(isPlain));
  return { day, slots, nearDays: [...nearDays], lastDay: last, suggested };
}

/** The instant at which orders for a slot close. */
export function orderDeadline({ day, orderBy }: DatedSlot): string {
  return instantAt(day, orderBy).toISOString();
}

/** A slot's form value carries its day, so that a page left open overnight cannot book the wrong one. */
export function slotValue({ day, slotId }: { day: Day; slotId: number | null }): string {
  return `${day}/${slotId}`;
}
