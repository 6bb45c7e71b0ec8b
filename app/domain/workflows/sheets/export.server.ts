import { setImmediate as letOthersRun } from "node:timers/promises";
import { db } from "~/.server/platform/db/database";
import { BATCH_ROWS } from "~/domain/shared/batches";
import { COLUMNS } from "./columns";
import type { ExportName } from "./export-names";
import { ORDER_COLUMNS, orderCells } from "./order-cells.server";
import { cellsOf } from "./sheet-product";
import { loadProducts } from "./stored-catalogue.server";
import { writeCsv } from "./write-csv.server";

/** Every product, hidden ones too, or every order, as CSV text in pieces. */
export function exportCsv(name: ExportName): AsyncGenerator<string> {
  return name === "orders"
    ? writeCsv(ORDER_COLUMNS, everyBatch(name, orderCells))
    : writeCsv(
        COLUMNS,
        everyBatch(name, async (ids) => (await loadProducts(ids)).map(cellsOf)),
      );
}

/** Holds no cursor or transaction between batches, so a slow reader keeps nobody waiting. */
async function* everyBatch<Row>(table: ExportName, load: (ids: number[]) => Promise<Row[]>): AsyncGenerator<Row[]> {
  for (let after: number | undefined = 0; after !== undefined; ) {
    const rows = await db()
      .selectFrom(table)
      .select("id")
      .where("id", ">", after)
      .orderBy("id")
      .limit(BATCH_ROWS)
      .execute();
    const ids: number[] = rows.map(({ id }) => id);
    if (ids.length > 0) yield await load(ids);
    after = ids.at(-1);
    // SQLite never gives up the event loop by itself.
    await letOthersRun();
  }
}
