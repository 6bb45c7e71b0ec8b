/** A Gregorian date in Riyadh, as `YYYY-MM-DD`. Days compare and sort as text. */
export type Day = string;

// Riyadh has no daylight saving, so a fixed offset is exact, and the same on the server and on any old phone.
const OFFSET_MS = 3 * 60 * 60_000;
export const MINUTES_PER_DAY = 24 * 60;

const onRiyadhClock = (instant: Date): Date => new Date(instant.getTime() + OFFSET_MS);

export function dayOf(instant: Date): Day {
  return onRiyadhClock(instant).toISOString().slice(0, 10);
}

/** Minutes since midnight in Riyadh. */
export function minuteOf(instant: Date): number {
  const clock = onRiyadhClock(instant);
  return clock.getUTCHours() * 60 + clock.getUTCMinutes();
}

/** Minutes since midnight, as `16:30`. */
export function clockText(minute: number): string {
  return [Math.floor(minute / 60), minute % 60].map((part) => String(part).padStart(2, "0")).join(":");
}

export function instantAt(day: Day, minute: number): Date {
  return new Date(Date.parse(day) - OFFSET_MS + minute * 60_000);
}

export function addDays(day: Day, count: number): Day {
  return dayOf(instantAt(day, count * MINUTES_PER_DAY));
}

/** 0 is Sunday. */
export function weekdayOf(day: Day): number {
  return new Date(day).getUTCDay();
}

export interface DeliveryWindow {
  day: Day;
  starts: number;
  ends: number;
}
