import { cleanLine, toLatinDigits } from "./text";
import type { Day } from "./time";

const YEAR_FIRST = /^(\d{4})[-/](\d{1,2})[-/](\d{1,2})$/;
const MONTH_FIRST = /^(\d{1,2})\/(\d{1,2})\/(\d{4})$/;

/** Reads `1990-03-25` or `03/25/1990`, in any digits. */
export function parseDay(typed: string): { value: Day } | { problem: "dateFormat" | "dateMonth" | "dateImpossible" } {
  const text = toLatinDigits(cleanLine(typed)).replace(MONTH_FIRST, "$3-$1-$2");
  const [, year, month, date] = YEAR_FIRST.exec(text) ?? [];
  if (!year || !month || !date) return { problem: "dateFormat" };
  if (Number(month) > 12) return { problem: "dateMonth" };
  const day = `${year}-${month.padStart(2, "0")}-${date.padStart(2, "0")}`;
  // Date rolls 30 February over into March, and gives null for a day such as the 45th.
  return new Date(day).toJSON()?.startsWith(day) ? { value: day } : { problem: "dateImpossible" };
}
