import { sql } from "kysely";
import { mayReferTo, refersTo, required, type SchemaTools, zeroByDefault } from "./schema-tools";

export async function createPayments({ schema, tableWithId, index }: SchemaTools): Promise<void> {
  const alter = schema.alterTable("orders");
  await alter.addColumn("pay_token", "text").execute();
  await alter.addColumn("refunded", "integer", zeroByDefault).execute();
  await index("orders", "pay_token");

  await tableWithId("payments")
    .addColumn("order_id", "integer", refersTo("orders"))
    .addColumn("method", "text", required)
    .addColumn("gateway_id", "text", required)
    .addColumn("url", "text", required)
    .addColumn("return_token", "text", (column) => column.notNull().unique())
    .addColumn("state", "text", required)
    .addColumn("started_at", "text", required)
    .addColumn("expires_at", "text", required)
    .addColumn("received", "integer", zeroByDefault)
    .addColumn("surplus", "integer", zeroByDefault)
    .addColumn("returned", "integer", zeroByDefault)
    .addColumn("is_surplus_unseen", "integer", zeroByDefault)
    .addColumn("due_at", "text")
    .addColumn("claimed_until", "text")
    .addColumn("tries", "integer", zeroByDefault)
    .addColumn("failure", "text")
    .addUniqueConstraint("payments_by_gateway_id", ["method", "gateway_id"])
    .execute();
  for (const column of ["order_id", "due_at", "is_surplus_unseen"]) await index("payments", column);

  await tableWithId("refunds")
    .addColumn("order_id", "integer", refersTo("orders"))
    .addColumn("amount", "integer", (column) => column.notNull().check(sql`amount > 0`))
    .addColumn("note", "text")
    .addColumn("staff_id", "integer", mayReferTo("staff"))
    .addColumn("made_at", "text")
    .execute();
  await index("refunds", "order_id");
}
