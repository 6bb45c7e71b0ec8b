import { primaryKey, refersTo, required, type SchemaTools } from "./schema-tools";

export async function createInvoices({ schema, tableWithId, index }: SchemaTools): Promise<void> {
  await schema
    .createTable("invoice_counters")
    .addColumn("series", "text", primaryKey)
    .addColumn("last", "integer", required)
    .execute();

  await tableWithId("invoices")
    .addColumn("order_id", "integer", refersTo("orders"))
    .addColumn("number", "text", (column) => column.notNull().unique())
    .addColumn("contents", "text", required)
    .execute();
  await index("invoices", "order_id");
}
