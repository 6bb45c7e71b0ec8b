import { db } from "~/.server/platform/db/database";
import { batchesOf } from "~/domain/shared/batches.server";
import { COLUMNS } from "./columns";
import type { ExportName } from "./export-names";
import { ORDER_COLUMNS, orderCells } from "./order-cells.server";
import { rowsOf } from "./sheet-product";
import { loadProducts } from "./stored-catalogue.server";
import { writeCsv } from "./write-csv.server";

/** Every product, hidden ones too, or every order, as CSV text in pieces. */
export function exportCsv(name: ExportName): AsyncGenerator<string> {
  return name === "orders"
    ? writeCsv(ORDER_COLUMNS, everyBatch(name, orderCells))
    : writeCsv(
        COLUMNS,
        everyBatch(name, async (ids) => (await loadProducts(ids)).flatMap(rowsOf)),
      );
}

async function* everyBatch<Row>(table: ExportName, load: (ids: number[]) => Promise<Row[]>): AsyncGenerator<Row[]> {
  for await (const rows of batchesOf(db().selectFrom(table).select("id"))) yield await load(rows.map(({ id }) => id));
}
