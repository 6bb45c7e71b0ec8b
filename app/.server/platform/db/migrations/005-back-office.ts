import { mayReferTo, partOf, primaryKey, required, type SchemaTools, zeroByDefault } from "./schema-tools";

export async function createBackOffice({ schema, tableWithId, index }: SchemaTools): Promise<void> {
  await tableWithId("staff")
    .addColumn("name", "text", required)
    .addColumn("email", "text", (column) => column.notNull().unique())
    .addColumn("password_hash", "text", required)
    .addColumn("role", "text", required)
    .addColumn("suspended", "integer", zeroByDefault)
    .execute();

  await schema
    .createTable("staff_tokens")
    .addColumn("hash", "text", primaryKey)
    .addColumn("staff_id", "integer", (column) => mayReferTo("staff")(column).onDelete("cascade"))
    .addColumn("expires_at", "text", required)
    .execute();

  await tableWithId("product_pictures")
    .addColumn("product_id", "integer", partOf("products"))
    .addColumn("picture", "text", required)
    .execute();
  await index("product_pictures", "product_id");
  await index("product_occasions", "product_id");

  const events = schema.alterTable("order_events");
  await events.addColumn("kind", "text", (column) => column.notNull().defaultTo("status")).execute();
  await events.addColumn("staff_id", "integer", mayReferTo("staff")).execute();

  await schema.alterTable("orders").addColumn("photo_id", "text", mayReferTo("uploads")).execute();
  await index("orders", "photo_id");
  await index("orders", "status", "payment_status");
  await index("orders", "placed_at");

  await schema.alterTable("slot_days").addColumn("closed", "integer", zeroByDefault).execute();
  await schema.alterTable("contact_messages").addColumn("answered", "integer", zeroByDefault).execute();
}
