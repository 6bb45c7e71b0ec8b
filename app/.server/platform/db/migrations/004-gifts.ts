import { sql } from "kysely";
import {
  bilingual,
  curated,
  mayReferTo,
  partOf,
  primaryKey,
  refersTo,
  required,
  type SchemaTools,
  zeroByDefault,
} from "./schema-tools";

export async function createGifts(tools: SchemaTools): Promise<void> {
  await createAddons(tools);
  await personalizeLines(tools);
  await extendOrders(tools);

  await tools
    .tableWithId("outbox")
    .addColumn("message", "text", required)
    .addColumn("attempts", "integer", zeroByDefault)
    .addColumn("due_at", "text", required)
    .execute();
}

async function createAddons({ schema, tableWithId, index }: SchemaTools): Promise<void> {
  await tableWithId("addon_groups").$call(bilingual("name")).$call(curated).execute();
  await schema
    .createTable("category_addon_groups")
    .addColumn("category_id", "integer", partOf("categories"))
    .addColumn("group_id", "integer", partOf("addon_groups"))
    .addPrimaryKeyConstraint("category_addon_groups_key", ["category_id", "group_id"])
    .execute();
  await tableWithId("addons")
    .addColumn("group_id", "integer", refersTo("addon_groups"))
    .$call(bilingual("name"))
    .addColumn("price", "integer", (column) => column.notNull().check(sql`price >= 0`))
    .addColumn("picture", "text")
    .$call(curated)
    .execute();

  await tableWithId("cart_line_addons")
    .addColumn("line_id", "integer", partOf("cart_lines"))
    .addColumn("addon_id", "integer", partOf("addons"))
    .addColumn("quantity", "integer", (column) => column.notNull().check(sql`quantity > 0`))
    .addUniqueConstraint("cart_line_addons_once", ["line_id", "addon_id"])
    .execute();
  await tableWithId("order_line_addons")
    .addColumn("line_id", "integer", partOf("order_lines"))
    .addColumn("addon_id", "integer", refersTo("addons"))
    .$call(bilingual("name"))
    .addColumn("price", "integer", required)
    .addColumn("quantity", "integer", required)
    .execute();
  await index("order_line_addons", "line_id");
}

async function personalizeLines({ schema, index }: SchemaTools): Promise<void> {
  await schema
    .createTable("uploads")
    .addColumn("id", "text", primaryKey)
    .addColumn("customer_id", "integer", refersTo("customers"))
    .addColumn("kind", "text", required)
    .addColumn("content_type", "text", required)
    .addColumn("size", "integer", required)
    .addColumn("has_thumbnail", "integer", required)
    .addColumn("is_ordered", "integer", zeroByDefault)
    .addColumn("created_at", "text", required)
    .execute();
  await index("uploads", "is_ordered", "customer_id");

  for (const table of ["cart_lines", "order_lines"]) {
    const alter = schema.alterTable(table);
    await alter.addColumn("card_design_id", "integer", mayReferTo("card_designs")).execute();
    await alter.addColumn("message", "text").execute();
    await alter.addColumn("link", "text").execute();
    for (const column of ["card_picture_id", "video_id"]) {
      await alter.addColumn(column, "text", mayReferTo("uploads")).execute();
      await index(table, column);
    }
  }
  for (const column of ["card_en", "card_ar", "card_image", "gift_token"]) {
    await schema.alterTable("order_lines").addColumn(column, "text").execute();
  }
  await schema.createIndex("order_lines_one_per_token").unique().on("order_lines").column("gift_token").execute();
}

async function extendOrders({ schema, index }: SchemaTools): Promise<void> {
  const alter = schema.alterTable("orders");
  await alter.addColumn("substitution", "text", (column) => column.notNull().defaultTo("allow")).execute();
  await alter.addColumn("preparation_minutes", "integer", zeroByDefault).execute();
  await alter.addColumn("pay_by", "text").execute();
  await alter.addColumn("receipt_id", "text", mayReferTo("uploads")).execute();
  await index("orders", "pay_by");
  await index("orders", "receipt_id");

  await schema
    .createTable("gifts")
    .addColumn("order_id", "integer", (column) => partOf("orders")(column).primaryKey())
    .addColumn("recipient_name", "text", required)
    .addColumn("recipient_phone", "text", required)
    .addColumn("anonymous", "integer", required)
    .addColumn("token", "text", (column) => column.unique())
    .addColumn("link_state", "text", required)
    .addColumn("address_due_at", "text")
    .addColumn("flagged_at", "text")
    .execute();
  await index("gifts", "address_due_at");
}
