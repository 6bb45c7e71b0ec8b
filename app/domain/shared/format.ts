import type { TFunction } from "i18next";
import { formatRiyals, type Halalas } from "./money";
import type { DeliveryWindow } from "./time";
import { addDays, type Day, dayOf, MINUTES_PER_DAY, minuteOf, weekdayOf } from "./time";

// No Intl here: its data differs between the server and an old phone, and follows the phone's calendar and digits.
// These give Latin digits, Gregorian dates and Riyadh time everywhere.

export function formatMoney(t: TFunction, amount: Halalas, exact = false): string {
  return t("money", { riyals: formatRiyals(amount, exact) });
}

function dateParts(t: TFunction, day: Day): Record<"year" | "date", number> & Record<"month" | "weekday", string> {
  const [year = 0, month = 1, date = 1] = day.split("-").map(Number);
  return {
    year,
    date,
    month: t("time.months").split(",")[month - 1] ?? "",
    weekday: t("time.weekdays").split(",")[weekdayOf(day)] ?? "",
  };
}

/** `14 February 2027` */
export function formatDate(t: TFunction, day: Day): string {
  return t("time.date", dateParts(t, day));
}

/** `Sunday 14 February 2027` */
export function formatFullDay(t: TFunction, day: Day): string {
  return t("time.fullDay", dateParts(t, day));
}

/** `Today`, `Tomorrow`, `Sunday 14`, or after a week `21 February`. */
export function formatNearDay(t: TFunction, day: Day, today: Day): string {
  if (day === today) return t("time.today");
  if (day === addDays(today, 1)) return t("time.tomorrow");
  return t(day > today && day < addDays(today, 7) ? "time.nearDay" : "time.farDay", dateParts(t, day));
}

function clockParts(t: TFunction, minute: number): { clock: string; period: string } {
  const sinceMidnight = ((minute % MINUTES_PER_DAY) + MINUTES_PER_DAY) % MINUTES_PER_DAY;
  const hour = Math.floor(sinceMidnight / 60);
  const minutes = sinceMidnight % 60;
  return {
    clock: `${hour % 12 || 12}${minutes ? `:${String(minutes).padStart(2, "0")}` : ""}`,
    period: t(hour < 12 ? "time.am" : "time.pm"),
  };
}

/** `4 pm` or `4:30 pm` */
export function formatClock(t: TFunction, minute: number): string {
  return t("time.clock", clockParts(t, minute));
}

/** `6–9 pm` or `10 am–1 pm` */
export function formatHours(t: TFunction, { starts, ends }: Omit<DeliveryWindow, "day">): string {
  const start = clockParts(t, starts);
  const from = start.period === clockParts(t, ends).period ? start.clock : formatClock(t, starts);
  return t("time.range", { from, to: formatClock(t, ends) });
}

/** `Sunday 14 February 2027, 6–9 pm` */
export function formatWindow(t: TFunction, window: DeliveryWindow): string {
  return t("time.instant", { day: formatFullDay(t, window.day), time: formatHours(t, window) });
}

/** `14 February 2027, 4:05 pm` */
export function formatInstant(t: TFunction, instant: string): string {
  const moment = new Date(instant);
  return t("time.dayAndTime", { day: formatDate(t, dayOf(moment)), time: formatClock(t, minuteOf(moment)) });
}
