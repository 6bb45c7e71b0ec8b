import { sql } from "kysely";
import {
  bilingual,
  curated,
  partOf,
  postalAddress,
  primaryKey,
  refersTo,
  required,
  type SchemaTools,
  zeroByDefault,
} from "./schema-tools";

export async function createCustomers({ schema, tableWithId, index }: SchemaTools): Promise<void> {
  await tableWithId("cities")
    .$call(bilingual("name"))
    .addColumn("delivery_fee", "integer", (column) => column.notNull().defaultTo(2500))
    .addColumn("latitude", "double precision")
    .addColumn("longitude", "double precision")
    .addColumn("reach_km", "integer", (column) => column.notNull().defaultTo(60))
    .$call(curated)
    .execute();

  await tableWithId("customers")
    .addColumn("name", "text", required)
    .addColumn("email", "text", (column) => column.unique())
    .addColumn("phone", "text", (column) => column.unique())
    .addColumn("password_hash", "text")
    .addColumn("date_of_birth", "text")
    .addColumn("gender", "text")
    .addColumn("bio", "text")
    .addColumn("avatar", "text")
    .addColumn("preferred_payment", "text")
    .addColumn("created_at", "text", required)
    .addColumn("deleted_at", "text")
    .execute();

  await schema
    .createTable("tokens")
    .addColumn("hash", "text", primaryKey)
    .addColumn("customer_id", "integer", partOf("customers"))
    .addColumn("purpose", "text", required)
    .addColumn("expires_at", "text", required)
    .execute();
  await index("tokens", "customer_id");
  await index("tokens", "expires_at");

  await schema
    .createTable("waiting_actions")
    .addColumn("hash", "text", primaryKey)
    .addColumn("action", "text", required)
    .addColumn("expires_at", "text", required)
    .execute();

  await schema
    .createTable("rate_limits")
    .addColumn("key", "text", primaryKey)
    .addColumn("count", "integer", required)
    .addColumn("resets_at", "text", required)
    .execute();

  await tableWithId("addresses")
    .addColumn("customer_id", "integer", partOf("customers"))
    .addColumn("city_id", "integer", refersTo("cities"))
    .addColumn("type", "text", required)
    .addColumn("recipient_name", "text")
    .$call(postalAddress)
    .addColumn("is_default", "integer", zeroByDefault)
    .execute();
  await index("addresses", "customer_id");
  await schema
    .createIndex("addresses_one_default")
    .unique()
    .on("addresses")
    .column("customer_id")
    .where(sql<boolean>`is_default = 1`)
    .execute();

  await tableWithId("favorites")
    .addColumn("customer_id", "integer", partOf("customers"))
    .addColumn("product_id", "integer", partOf("products"))
    .addUniqueConstraint("favorites_once", ["customer_id", "product_id"])
    .execute();

  await tableWithId("contact_messages")
    .addColumn("name", "text", required)
    .addColumn("email", "text", required)
    .addColumn("phone", "text")
    .addColumn("message", "text", required)
    .addColumn("locale", "text", required)
    .addColumn("sent_at", "text", required)
    .execute();
}
