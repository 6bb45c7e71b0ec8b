import { setImmediate as letOthersRun } from "node:timers/promises";
import { type SelectQueryBuilder, sql } from "kysely";
import type { Tables } from "~/.server/platform/db/tables";
import { BATCH_ROWS } from "./batches";

/** A query's rows in the order of their ids. It holds no cursor between batches, so a slow reader keeps nobody waiting. */
export async function* batchesOf<Table extends keyof Tables, Row extends { id: number }>(
  query: SelectQueryBuilder<Tables, Table, Row>,
): AsyncGenerator<Row[]> {
  for (let after: number | undefined = 0; after !== undefined; ) {
    const rows: Row[] = await query.where(sql<boolean>`id > ${after}`).orderBy(sql`id`).limit(BATCH_ROWS).execute();
    if (rows.length > 0) yield rows;
    after = rows.at(-1)?.id;
    // SQLite never gives up the event loop by itself.
    await letOthersRun();
  }
}
