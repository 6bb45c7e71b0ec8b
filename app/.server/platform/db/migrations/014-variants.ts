import { sql } from "kysely";
import {
  bilingual,
  curated,
  mayReferTo,
  partOf,
  refersTo,
  required,
  type SchemaTools,
  zeroByDefault,
} from "./schema-tools";

export async function createVariants(tools: SchemaTools): Promise<void> {
  const { schema, tableWithId, index } = tools;
  await moveToVariants(tools);
  await schema
    .alterTable("products")
    .addColumn("colours", "text", (column) => column.notNull().defaultTo(""))
    .execute();
  await schema.alterTable("products").addColumn("has_own_addons", "integer", zeroByDefault).execute();
  await schema.alterTable("products").addColumn("source", "text").execute();
  await schema
    .createTable("product_addon_groups")
    .addColumn("product_id", "integer", partOf("products"))
    .addColumn("group_id", "integer", partOf("addon_groups"))
    .addPrimaryKeyConstraint("product_addon_groups_key", ["product_id", "group_id"])
    .execute();

  await tableWithId("redirects")
    .addColumn("from_path", "text", (column) => column.notNull().unique())
    .addColumn("to_path", "text", required)
    .execute();

  await tableWithId("picture_downloads")
    .addColumn("url", "text", required)
    .addColumn("product_id", "integer", partOf("products"))
    .addColumn("variant_id", "integer", (column) => mayReferTo("variants")(column).onDelete("cascade"))
    .addColumn("position", "integer", zeroByDefault)
    .addColumn("picture", "text")
    .addColumn("due_at", "text")
    .addColumn("tries", "integer", zeroByDefault)
    .addColumn("failure", "text")
    .execute();
  for (const column of ["product_id", "url", "due_at"]) await index("picture_downloads", column);
}

/** Each product's SKU, price and stock become its one variant, which its cart lines and order lines then name. */
async function moveToVariants(tools: SchemaTools): Promise<void> {
  const { schema, engine, tableWithId, index, run } = tools;
  await tableWithId("variants")
    .addColumn("product_id", "integer", partOf("products"))
    .addColumn("sku", "text", (column) => column.notNull().unique())
    .$call(bilingual("name"))
    .addColumn("price", "integer", (column) => column.notNull().check(sql`price >= 0`))
    .addColumn("sale_price", "integer", (column) => column.check(sql`sale_price >= 0`))
    .addColumn("sale_starts", "text")
    .addColumn("sale_ends", "text")
    .addColumn("stock", "integer", (column) => column.check(sql`stock >= 0`))
    .addColumn("picture", "text")
    .$call(curated)
    .execute();
  await index("variants", "product_id");
  await run(sql`
    insert into variants (product_id, sku, name_en, name_ar, price, stock)
    select id, sku, '', '', price, stock from products order by id
  `);

  await schema
    .alterTable("cart_lines")
    .addColumn("variant_id", "integer", (column) => mayReferTo("variants")(column).onDelete("cascade"))
    .execute();
  await schema.alterTable("order_lines").addColumn("variant_id", "integer", mayReferTo("variants")).execute();
  for (const lines of ["cart_lines", "order_lines"].map((name) => sql.table(name))) {
    await run(sql`update ${lines} set variant_id = (select id from variants where product_id = ${lines}.product_id)`);
  }

  if (engine === "sqlite") await rebuildProducts(tools);
  else await schema.alterTable("products").dropColumn("sku").dropColumn("price").dropColumn("stock").execute();
}

/** SQLite cannot drop a unique column. Foreign keys are off during a migration, so nothing goes with the old table. */
async function rebuildProducts({ schema, tableWithId, index, run }: SchemaTools): Promise<void> {
  await tableWithId("new_products")
    .addColumn("category_id", "integer", refersTo("categories"))
    .$call(bilingual("name"))
    .$call(bilingual("description"))
    .addColumn("preparation_minutes", "integer", zeroByDefault)
    .addColumn("picture", "text")
    .addColumn("best_seller", "integer", zeroByDefault)
    .addColumn("fresh_pick", "integer", zeroByDefault)
    .addColumn("hidden", "integer", zeroByDefault)
    .addColumn("search_name", "text", required)
    .addColumn("search_text", "text", required)
    .addColumn("created_at", "text", required)
    .execute();
  // So that a deleted product's id, and with it its URL, is still never given to another.
  await run(sql`insert into sqlite_sequence select 'new_products', seq from sqlite_sequence where name = 'products'`);
  await run(sql`
    insert into new_products
    select id, category_id, name_en, name_ar, description_en, description_ar, preparation_minutes, picture,
      best_seller, fresh_pick, hidden, search_name, search_text, created_at
    from products
  `);
  await schema.dropTable("products").execute();
  await schema.alterTable("new_products").renameTo("products").execute();
  await index("products", "category_id");
  await index("products", "created_at", "id");
}
