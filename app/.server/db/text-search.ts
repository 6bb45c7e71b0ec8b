import { type RawBuilder, sql } from "kysely";

/** Whether a column holds the text, in any letter case. Nothing in the text acts as a wildcard. */
export function holdsText(column: string, text: string): RawBuilder<boolean> {
  const pattern = `%${text.toLowerCase().replace(/[!%_]/g, "!$&")}%`;
  return sql`lower(${sql.ref(column)}) like ${pattern} escape '!'`;
}
