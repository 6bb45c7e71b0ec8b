import type { SchemaTools } from "./schema-tools";

const AMOUNTS = { orders: ["refunded"], payments: ["received", "surplus", "returned"], refunds: ["amount"] };

export async function prepareSettling({ schema, engine, index }: SchemaTools): Promise<void> {
  // The board finds a called-off order's receipt without reading every order that lapsed.
  await index("orders", "status", "payment_status", "receipt_id");
  await schema.dropIndex("orders_by_status_payment_status").execute();

  // As wide as an order's total, which SQLite's integers already are.
  if (engine === "sqlite") return;
  for (const [table, columns] of Object.entries(AMOUNTS)) {
    for (const column of columns) {
      await schema
        .alterTable(table)
        .alterColumn(column, (amount) => amount.setDataType("bigint"))
        .execute();
    }
  }
}
