import type { SelectQueryBuilder } from "kysely";
import { db } from "~/.server/platform/db/database";
import type { Tables } from "~/.server/platform/db/tables";
import { cleanLine, toLatinDigits } from "./text";

export const documentNumber = (series: string, count: number): string => `${series}-${String(count).padStart(6, "0")}`;

/** The invoice or credit note that a search names, as `INV-000012` or `inv 12`. */
export function documentsNamed(typed: string): SelectQueryBuilder<Tables, "invoices", object> {
  const [, series = "", digits] =
    /^([A-Z]{2,3})[ -]?(\d{1,9})$/.exec(toLatinDigits(cleanLine(typed)).toUpperCase()) ?? [];
  return db()
    .selectFrom("invoices")
    .where("number", "=", documentNumber(series, Number(digits ?? 0)));
}
