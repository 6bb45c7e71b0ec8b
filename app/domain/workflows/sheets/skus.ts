import type { Cell } from "./table";

// A spreadsheet rewrites a code that looks like a number or a date. The result would import as a second product.

const MONTH =
  "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec|يناير|فبراير|مارس|أبريل|مايو|يونيو|يوليو|أغسطس|سبتمبر|أكتوبر|نوفمبر|ديسمبر)";
const REWRITTEN = [
  /^\d([.,]\d+)?[Ee][+-]\d+$/,
  new RegExp(String.raw`^(\d{1,2}-${MONTH}(-\d{2,4})?|${MONTH}-\d\d)$`),
  /^\d{1,2}\/\d{1,2}\/\d{4}$/,
  /^\d+\.0$/,
];
const MOST_EXACT_DIGITS = 15;

/** Such as `6.28E+12` for a barcode, `3-Dec` for `DEC-03`, or a number too long or too fractional to have been kept. */
export function looksRewritten({ text, isNumber }: Cell): boolean {
  if (isNumber) return !/^\d+$/.test(text) || text.replace(/^0+/, "").length > MOST_EXACT_DIGITS;
  return REWRITTEN.some((shape) => shape.test(text.trim()));
}

/** What a spreadsheet leaves of a code that it takes for a number: `123` of `00123`, `12000` of `12E3`. */
export function asNumberShown(sku: string): string {
  return /^\d+(\.\d+)?(E\d+)?$/.test(sku) ? String(Number(sku)) : sku;
}
