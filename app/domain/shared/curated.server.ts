import type { Kysely, Selectable } from "kysely";
import { db } from "~/.server/platform/db/database";
import type { Tables } from "~/.server/platform/db/tables";
import type { Curated } from "~/.server/platform/db/tables/columns";

export type CuratedTable = { [Name in keyof Tables]: Tables[Name] extends Curated ? Name : never }[keyof Tables];

/** The rows that the owner shows from one of the shop's short lists, in the owner's order. */
export async function visibleRows<Name extends CuratedTable>(table: Name): Promise<Selectable<Tables[Name]>[]> {
  // Kysely cannot name the columns of a table that is itself a type parameter.
  const rows = await (db() as unknown as Kysely<Record<string, Curated>>)
    .selectFrom(table as string)
    .selectAll()
    .where("hidden", "=", 0)
    .orderBy("position")
    .orderBy("id")
    .execute();
  return rows as Selectable<Tables[Name]>[];
}
