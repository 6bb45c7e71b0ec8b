import { sql } from "kysely";
import {
  bilingual,
  curated,
  partOf,
  primaryKey,
  refersTo,
  required,
  type SchemaTools,
  zeroByDefault,
} from "./schema-tools";

export async function createCatalog({ schema, tableWithId, index }: SchemaTools): Promise<void> {
  await schema
    .createTable("settings")
    .addColumn("name", "text", primaryKey)
    .addColumn("value", "text", required)
    .execute();

  await tableWithId("categories").$call(bilingual("name")).$call(curated).execute();
  await tableWithId("occasions").$call(bilingual("name")).addColumn("picture", "text").$call(curated).execute();

  await tableWithId("products")
    .addColumn("sku", "text", (column) => column.notNull().unique())
    .addColumn("category_id", "integer", refersTo("categories"))
    .$call(bilingual("name"))
    .$call(bilingual("description"))
    .addColumn("price", "integer", (column) => column.notNull().check(sql`price >= 0`))
    .addColumn("stock", "integer", (column) => column.check(sql`stock >= 0`))
    .addColumn("preparation_minutes", "integer", zeroByDefault)
    .addColumn("picture", "text")
    .addColumn("best_seller", "integer", zeroByDefault)
    .addColumn("fresh_pick", "integer", zeroByDefault)
    .addColumn("hidden", "integer", zeroByDefault)
    .addColumn("search_name", "text", required)
    .addColumn("search_text", "text", required)
    .addColumn("created_at", "text", required)
    .execute();
  await index("products", "category_id");
  await index("products", "created_at", "id");
  await index("products", "price", "id");

  await schema
    .createTable("product_occasions")
    .addColumn("occasion_id", "integer", partOf("occasions"))
    .addColumn("product_id", "integer", partOf("products"))
    .addPrimaryKeyConstraint("product_occasions_key", ["occasion_id", "product_id"])
    .execute();

  for (const table of ["card_designs", "gallery_photos"]) {
    await tableWithId(table).$call(bilingual("name")).addColumn("picture", "text", required).$call(curated).execute();
  }

  await tableWithId("slides")
    .$call(bilingual("title"))
    .$call(bilingual("text"))
    .$call(bilingual("action"))
    .addColumn("path", "text", required)
    .addColumn("background", "text", required)
    .addColumn("picture", "text", required)
    .$call(curated)
    .execute();

  await schema.createTable("content_pages").addColumn("slug", "text", primaryKey).$call(bilingual("body")).execute();
}
