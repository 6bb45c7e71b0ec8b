import { sql } from "kysely";
import {
  bilingual,
  curated,
  mayReferTo,
  partOf,
  postalAddress,
  refersTo,
  required,
  type SchemaTools,
  zeroByDefault,
} from "./schema-tools";

export async function createOrders(tools: SchemaTools): Promise<void> {
  await createSchedule(tools);
  await createCarts(tools);
  await createOrderTables(tools);
}

async function createSchedule({ schema, tableWithId }: SchemaTools): Promise<void> {
  await tableWithId("branches")
    .addColumn("city_id", "integer", refersTo("cities"))
    .$call(bilingual("name"))
    .$call(bilingual("address"))
    .$call(bilingual("hours"))
    .addColumn("phone", "text", required)
    .addColumn("latitude", "double precision", required)
    .addColumn("longitude", "double precision", required)
    .$call(curated)
    .execute();

  await tableWithId("slots")
    .addColumn("city_id", "integer", mayReferTo("cities"))
    .addColumn("branch_id", "integer", mayReferTo("branches"))
    .addColumn("weekdays", "text", required)
    .addColumn("starts", "integer", required)
    .addColumn("ends", "integer", required)
    .addColumn("cutoff", "integer", required)
    .addColumn("capacity", "integer", required)
    .addColumn("hidden", "integer", zeroByDefault)
    .addCheckConstraint("slots_one_place", sql`(city_id is null) <> (branch_id is null)`)
    .execute();

  await schema
    .createTable("slot_days")
    .addColumn("slot_id", "integer", partOf("slots"))
    .addColumn("day", "text", required)
    .addColumn("booked", "integer", (column) => column.notNull().defaultTo(0).check(sql`booked >= 0`))
    .addColumn("capacity", "integer")
    .addPrimaryKeyConstraint("slot_days_key", ["slot_id", "day"])
    .execute();

  await tableWithId("special_days")
    .addColumn("day", "text", required)
    .addColumn("kind", "text", required)
    .addColumn("capacity", "integer")
    .addColumn("city_id", "integer", mayReferTo("cities"))
    .addColumn("branch_id", "integer", mayReferTo("branches"))
    .execute();
}

async function createCarts({ schema, tableWithId, index }: SchemaTools): Promise<void> {
  await tableWithId("coupons")
    .addColumn("code", "text", (column) => column.notNull().unique())
    .addColumn("kind", "text", required)
    .addColumn("value", "integer", required)
    .addColumn("minimum", "integer", zeroByDefault)
    .addColumn("first_day", "text")
    .addColumn("last_day", "text")
    .addColumn("max_uses", "integer")
    .addColumn("max_uses_per_customer", "integer")
    .addColumn("uses", "integer", (column) => column.notNull().defaultTo(0).check(sql`uses >= 0`))
    .addColumn("hidden", "integer", zeroByDefault)
    .execute();

  await schema
    .createTable("carts")
    .addColumn("customer_id", "integer", (column) => partOf("customers")(column).primaryKey())
    .addColumn("coupon_id", "integer", mayReferTo("coupons"))
    .addColumn("updated_at", "text", required)
    .execute();

  await tableWithId("cart_lines")
    .addColumn("customer_id", "integer", partOf("customers"))
    .addColumn("product_id", "integer", partOf("products"))
    .addColumn("quantity", "integer", (column) => column.notNull().check(sql`quantity > 0`))
    .execute();
  await index("cart_lines", "customer_id");

  await schema
    .createTable("checkout_drafts")
    .addColumn("customer_id", "integer", (column) => partOf("customers")(column).primaryKey())
    .addColumn("key", "text", required)
    .addColumn("choices", "text", required)
    .execute();
}

async function createOrderTables({ schema, tableWithId, index }: SchemaTools): Promise<void> {
  await tableWithId("orders")
    .addColumn("customer_id", "integer", refersTo("customers"))
    .addColumn("checkout_key", "text", required)
    .addColumn("status", "integer", required)
    .addColumn("locale", "text", required)
    .addColumn("buyer_name", "text")
    .addColumn("buyer_phone", "text")
    .addColumn("delivery_type", "text", required)
    .addColumn("city_id", "integer", refersTo("cities"))
    .addColumn("branch_id", "integer", mayReferTo("branches"))
    .$call(bilingual("place"))
    .addColumn("slot_id", "integer", refersTo("slots"))
    .addColumn("day", "text", required)
    .addColumn("starts", "integer", required)
    .addColumn("ends", "integer", required)
    .addColumn("payment_method", "text", required)
    .addColumn("payment_status", "text", required)
    .addColumn("coupon_id", "integer", mayReferTo("coupons"))
    .addColumn("coupon_code", "text")
    .addColumn("subtotal", "bigint", required)
    .addColumn("discount", "bigint", required)
    .addColumn("delivery_fee", "bigint", required)
    .addColumn("total", "bigint", required)
    .addColumn("vat", "bigint", required)
    .addColumn("vat_percent", "double precision", required)
    .addColumn("placed_at", "text", required)
    .addColumn("released_at", "text")
    .addUniqueConstraint("orders_one_per_checkout", ["customer_id", "checkout_key"])
    .addCheckConstraint("orders_add_up", sql`total = subtotal - discount + delivery_fee and total >= 0`)
    .execute();
  await index("orders", "customer_id", "id");
  await index("orders", "day", "slot_id");

  await tableWithId("order_lines")
    .addColumn("order_id", "integer", partOf("orders"))
    .addColumn("product_id", "integer", refersTo("products"))
    .$call(bilingual("name"))
    .addColumn("picture", "text")
    .addColumn("price", "integer", required)
    .addColumn("quantity", "integer", required)
    .addColumn("took_stock", "integer", required)
    .execute();
  await index("order_lines", "order_id");

  await schema
    .createTable("order_addresses")
    .addColumn("order_id", "integer", (column) => partOf("orders")(column).primaryKey())
    .addColumn("given_by", "text", required)
    .$call(postalAddress)
    .execute();

  await tableWithId("order_events")
    .addColumn("order_id", "integer", partOf("orders"))
    .addColumn("status", "integer", required)
    .addColumn("actor", "text", required)
    .addColumn("at", "text", required)
    .execute();
  await index("order_events", "order_id");
}
