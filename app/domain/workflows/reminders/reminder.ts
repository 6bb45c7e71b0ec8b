import * as z from "zod/mini";
import type { Reader } from "~/domain/shared/fields";
import { checkbox, id, line, mobile, optional, problem, required, wholeNumber } from "~/domain/shared/fields";
import type { Day } from "~/domain/shared/time";
import type { Bilingual } from "~/i18n/locale";

export const CALENDARS = ["gregorian", "hijri"] as const;
export type Calendar = (typeof CALENDARS)[number];

/** How many days ahead of its occasion a reminder leaves. */
export const DAYS_AHEAD = 3;

/** A date that comes every year. */
export interface YearlyDate {
  calendar: Calendar;
  month: number;
  date: number;
}

export interface Reminder extends YearlyDate {
  id: number;
  name: string;
  phone: string | null;
  occasionId: number | null;
  occasion?: Bilingual;
  /** When it next falls, from today on. */
  day: Day;
  isStopped: boolean;
}

/** Short, since an SMS carries both. */
export const reminderPath = (token: string): string => `/r/${token}`;
export const stopPath = (token: string): string => `/r/${token}/stop`;

export const monthValue = ({ calendar, month }: Omit<YearlyDate, "date">): string => `${calendar}-${month}`;

/** One field holds the calendar and the month, so that its names are right with scripts off. */
const calendarMonth: Reader<Omit<YearlyDate, "date">> = (input) => {
  const [, calendar, month] = /^(gregorian|hijri)-([1-9]|1[0-2])$/.exec(input) ?? [];
  return calendar ? { value: { calendar: calendar as Calendar, month: Number(month) } } : { problem: "monthRequired" };
};

const LONGEST_MONTHS = [31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

export const reminderSchema = z
  .object({
    name: required(line(100), "personRequired"),
    phone: optional(mobile),
    occasionId: optional(id),
    date: required(wholeNumber(1, 31, "dayOfMonthInvalid"), "dayOfMonthInvalid"),
    month: required(calendarMonth, "monthRequired"),
    agrees: checkbox,
  })
  .check(({ value, issues }) => {
    if (issues.length > 0) return;
    const { calendar, month } = value.month;
    if (value.date > (calendar === "hijri" ? 30 : Number(LONGEST_MONTHS[month - 1])))
      issues.push({ code: "custom", input: value, message: problem("monthTooShort"), path: ["date"] });
  });

export type ReminderValues = z.output<typeof reminderSchema>;
