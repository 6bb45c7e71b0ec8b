import { cleanLine, toLatinDigits } from "./text";

/** Money is a whole number of halalas, 100 to the riyal. */
export type Halalas = number;

/** `amount × numerator / denominator`, rounded half up with no floating-point error. */
export function share(amount: Halalas, numerator: number, denominator: number): Halalas {
  return Number((2n * BigInt(amount) * BigInt(numerator) + BigInt(denominator)) / (2n * BigInt(denominator)));
}

/** The VAT contained in a price that includes it. */
export function vatWithin(total: Halalas, vatPercent: number): Halalas {
  const basisPoints = Math.round(vatPercent * 100);
  return share(total, basisPoints, 10_000 + basisPoints);
}

/** `1,250` or `249.50`; with `exact`, always two decimals. */
export function formatRiyals(amount: Halalas, exact = false): string {
  if (amount < 0) return `-${formatRiyals(-amount, exact)}`;
  const riyals = String(Math.trunc(amount / 100)).replace(/\B(?=(\d{3})+$)/g, ",");
  const halalas = String(amount % 100).padStart(2, "0");
  return exact || halalas !== "00" ? `${riyals}.${halalas}` : riyals;
}

/** `1250.00`, for what a program reads. */
export const plainRiyals = (amount: Halalas): string => formatRiyals(amount, true).replaceAll(",", "");

/** Reads typed riyals such as `150`, `1,250.5` or `١٥٠٫٥`, up to seven whole digits. */
export function parseRiyals(typed: string): Halalas | undefined {
  const text = toLatinDigits(cleanLine(typed))
    .replace(/[,،٬](?=\d{3}(\D|$))/g, "")
    .replace(/[٫,،]/, ".");
  const [, riyals, halalas = ""] = /^(\d{1,7})(?:\.(\d{1,2}))?$/.exec(text) ?? [];
  return riyals === undefined ? undefined : Number(riyals) * 100 + Number(halalas.padEnd(2, "0"));
}
