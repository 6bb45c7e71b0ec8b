import type { TFunction } from "i18next";
import { formatFullDay } from "~/domain/shared/format";
import type { Day } from "~/domain/shared/time";
import type { Calendar, YearlyDate } from "./reminder";

/** What a reminder's message says of its occasion. */
export function reminderWords(
  t: TFunction,
  { name, occasion, day }: { name: string; occasion?: string; day: Day },
): Record<"name" | "occasion" | "day", string> {
  return { name, occasion: occasion ?? t("reminders.specialDay"), day: formatFullDay(t, day) };
}

export const monthNames = (t: TFunction, calendar: Calendar): string[] =>
  t(calendar === "hijri" ? "reminders.hijriMonths" : "time.months").split(",");

/** `14 February` or `1 Shawwal` */
export function formatYearlyDate(t: TFunction, { calendar, month, date }: YearlyDate): string {
  return t("time.farDay", { date, month: monthNames(t, calendar)[month - 1] ?? "" });
}
