import { sql } from "kysely";
import { primaryKey, type SchemaTools, zeroByDefault } from "./schema-tools";

export async function prepareForSpeed({ schema, index }: SchemaTools): Promise<void> {
  await schema
    .createTable("picture_looks")
    .addColumn("key", "text", primaryKey)
    .addColumn("colour", "text")
    .addColumn("has_avif", "integer", zeroByDefault)
    .execute();
  await index("orders", "buyer_name", "buyer_phone");
  // The board looks for money that is still due, and would otherwise read every delivered order.
  await schema.createIndex("orders_owing").on("orders").column("status").where(sql<boolean>`paid < total`).execute();
}
