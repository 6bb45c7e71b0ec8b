import type { Halalas } from "~/domain/shared/money";
import { plainRiyals } from "~/domain/shared/money";
import type { Day } from "~/domain/shared/time";

export interface VatLine {
  documents: number;
  beforeVat: Halalas;
  vat: Halalas;
  total: Halalas;
}

export const VAT_LINES = ["sales", "credits", "net"] as const;

/** `net` is sales less credits, and can be below zero. */
export type VatFigures = { first: Day; last: Day } & Record<(typeof VAT_LINES)[number], VatLine>;

/** As `2027-Q1`. */
export const quarterOf = (day: Day): string => `${day.slice(0, 4)}-Q${Math.ceil(Number(day.slice(5, 7)) / 3)}`;

export function daysOfQuarter(quarter: string): { first: Day; last: Day } | undefined {
  const [, year, index] = /^(20\d\d)-Q([1-4])$/.exec(quarter) ?? [];
  const dayAt = (month: number, date: number): Day =>
    new Date(Date.UTC(Number(year), month, date)).toISOString().slice(0, 10);
  return index ? { first: dayAt(3 * Number(index) - 3, 1), last: dayAt(3 * Number(index), 0) } : undefined;
}

export function vatCsv(figures: VatFigures): string {
  const rows = VAT_LINES.map((line) => {
    const { documents, beforeVat, vat, total } = figures[line];
    return [line, figures.first, figures.last, documents, ...[beforeVat, vat, total].map(plainRiyals)].join();
  });
  return ["line,from,to,documents,before_vat,vat,total", ...rows, ""].join("\r\n");
}
