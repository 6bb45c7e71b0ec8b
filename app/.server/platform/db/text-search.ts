import { type RawBuilder, sql } from "kysely";

/** The letters on which two spellings of one Arabic name usually differ. */
const ALIKE = Object.entries({ أ: "ا", إ: "ا", آ: "ا", ة: "ه", ى: "ي" });

/** Whether a column holds the text, in any letter case or Arabic spelling. Nothing in the text acts as a wildcard. */
export function containsText(column: string, text: string): RawBuilder<boolean> {
  const wanted = ALIKE.reduce((folded, [from, to]) => folded.replaceAll(from, to), text.toLowerCase());
  const stored = ALIKE.filter(([, to]) => wanted.includes(to)).reduce(
    (folded, [from, to]) => sql`replace(${folded}, ${sql.lit(from)}, ${sql.lit(to)})`,
    sql`lower(${sql.ref(column)})`,
  );
  return sql`${stored} like ${`%${wanted.replace(/[!%_]/g, "!$&")}%`} escape '!'`;
}
