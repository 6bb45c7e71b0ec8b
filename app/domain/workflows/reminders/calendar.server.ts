import {
  CalendarDate,
  GregorianCalendar,
  IslamicUmalquraCalendar,
  parseDate,
  toCalendar,
} from "@internationalized/date";
import type { Day } from "~/domain/shared/time";
import { addDays, dayOf } from "~/domain/shared/time";
import type { Calendar, YearlyDate } from "./reminder";

const SYSTEMS = { gregorian: new GregorianCalendar(), hijri: new IslamicUmalquraCalendar() };

export function yearlyDateOf(day: Day, calendar: Calendar): YearlyDate {
  const { month, day: date } = toCalendar(parseDate(day), SYSTEMS[calendar]);
  return { calendar, month, date };
}

/** The first time that it falls after a day. In a month that is too short for it, it falls on the last day. */
export function nextOccurrence({ calendar, month, date }: YearlyDate, after: Day): Day {
  const { year } = toCalendar(parseDate(after), SYSTEMS[calendar]);
  const inYear = (which: number): Day =>
    toCalendar(new CalendarDate(SYSTEMS[calendar], which, month, date), SYSTEMS.gregorian).toString();
  return inYear(year) > after ? inYear(year) : inYear(year + 1);
}

/** Like `nextOccurrence`, but today counts. */
export const comingOccurrence = (date: YearlyDate): Day => nextOccurrence(date, addDays(dayOf(new Date()), -1));
