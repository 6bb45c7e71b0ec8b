import type { Reader } from "~/domain/shared/fields";
import { parseDay } from "~/domain/shared/parse-day";
import { foldForSearch, toLatinDigits } from "~/domain/shared/text";
import type { Day } from "~/domain/shared/time";
import type { Cell } from "./table";

const MONTHS = [
  "jan يناير",
  "feb فبراير",
  "mar مارس",
  "apr ابريل",
  "may مايو",
  "jun يونيو",
  "jul يوليو",
  "aug اغسطس",
  "sep سبتمبر",
  "oct اكتوبر",
  "nov نوفمبر",
  "dec ديسمبر",
].map((names) => names.split(" "));
const TIME_OF_DAY = /[T ]\d{1,2}:\d\d.*$/;

/** A day as a workbook stores it, or as people type it. `02/03/2027` could be either of two, and is refused. */
export function readDay(cell: Cell): ReturnType<Reader<Day>> {
  const parts = foldForSearch(toLatinDigits(cell.date?.day ?? cell.text).replace(TIME_OF_DAY, "")).split(" ");
  const named = MONTHS.findIndex((names) => parts.some((part) => names.some((name) => part.startsWith(name)))) + 1;
  const numbers = parts.filter((part) => /^\d/.test(part)).map((part) => Number.parseInt(part, 10));
  const [first = 0, second = 0, third = 0] = numbers;
  if (numbers.length !== (named ? 2 : 3)) return { problem: "sheetDateFormat" };

  if (named) return first > 31 ? day(first, named, second) : day(second, named, first);
  if (first > 31) return day(first, second, third);
  if (first <= 12 && second <= 12 && first !== second) return { problem: "sheetDateAmbiguous" };
  return first > 12 ? day(third, second, first) : day(third, first, second);
}

function day(year: number, month: number, date: number): ReturnType<Reader<Day>> {
  const read = parseDay(`${year < 100 ? 2000 + year : year}-${month}-${date}`);
  // A Hijri date would pass for one that is long gone.
  return "value" in read && read.value >= "2000" ? read : { problem: "sheetDateFormat" };
}
