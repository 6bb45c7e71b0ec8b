import { paced } from "~/domain/shared/batches";
import type { Reader } from "~/domain/shared/fields";
import { cleanLine, toLatinDigits } from "~/domain/shared/text";
import type { Cell } from "./table";

type Mark = "." | ",";

/** The marks that a file's other numbers show to be grouping thousands. */
export type Grouping = ReadonlySet<string>;

const RIYAL = String.raw`(?:SAR|SR|ر\.? ?س\.?|ر[يی]ال(?: سعودي)?|\u20c1)`;
const CURRENCY = new RegExp(`^${RIYAL} ?| ?${RIYAL}$`, "i");
/** `1,250` is 1250 in Riyadh and 1.25 in Berlin, and `1.250` is the reverse. */
const AMBIGUOUS = /^[1-9]\d{0,2}([.,])\d{3}$/;
const PLAIN = /^(?<whole>\d+)(?:(?<point>[.,٫])(?<fraction>\d+))?(?<exponent>e[+-]?\d{1,2})?$/i;
const GROUPED =
  /^(?<whole>[1-9]\d{0,2}(?<group>[.,٬ '’])\d{3}(?:\k<group>\d{3})*)(?:(?!\k<group>)(?<point>[.,٫])(?<fraction>\d+))?$/;

function bare(text: string): string {
  return toLatinDigits(cleanLine(text.normalize("NFKC")))
    .replace(CURRENCY, "")
    .replaceAll("،", ",");
}

function partsOf(text: string): Partial<Record<string, string>> | undefined {
  return (PLAIN.exec(text) ?? GROUPED.exec(text))?.groups;
}

/** A mark groups thousands when the file's plain cases say so, such as `249.50` for a comma, and none says otherwise. */
export async function findGrouping(cells: Cell[]): Promise<Grouping> {
  const [points, groups] = [new Set<string | undefined>(), new Set<string | undefined>()];
  for await (const { text, isNumber } of paced(cells)) {
    const typed = bare(text);
    const parts = isNumber || AMBIGUOUS.test(typed) ? undefined : partsOf(typed);
    points.add(parts?.point);
    groups.add(parts?.group);
  }
  const isGrouping = (mark: Mark): boolean =>
    !points.has(mark) && (groups.has(mark) || points.has(mark === "." ? "," : "."));
  return new Set(([".", ","] as const).filter(isGrouping));
}

/**
 * Hands `read` a cell's number as plain digits with at most a decimal point. Text that is no number is handed over
 * empty, for `read` to refuse with its own message.
 */
export function readNumber<Value>(cell: Cell, grouping: Grouping, read: Reader<Value>): ReturnType<Reader<Value>> {
  if (cell.isNumber) return read(cell.text);
  const typed = bare(cell.text);
  const [, mark] = AMBIGUOUS.exec(typed) ?? [];
  if (mark) return grouping.has(mark) ? read(typed.replace(mark, "")) : { problem: "numberAmbiguous" };

  const { whole, fraction = "0", exponent = "" } = partsOf(typed) ?? {};
  if (whole === undefined) return read("");
  const value = Number(`${whole.replace(/\D/g, "")}.${fraction}${exponent}`);
  return read(String(withoutFloatNoise(value)));
}

/** Spreadsheets keep 15 digits, so the tail of 19.899999999999999 is not part of the number. */
export function withoutFloatNoise(value: number): number {
  return Number(value.toPrecision(15));
}
