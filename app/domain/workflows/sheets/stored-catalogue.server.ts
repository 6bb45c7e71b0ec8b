import { sql } from "kysely";
import { config } from "~/.server/platform/config";
import { db } from "~/.server/platform/db/database";
import { readBilingual } from "~/.server/platform/db/values";
import { groupBy, inBatches } from "~/domain/shared/batches";
import type { Collection, StoredProduct } from "./sheet-product";

export type CollectionTable = "categories" | "occasions";

/** Any number will do, so long as every import uses the same one. */
const IMPORT_LOCK = 1_000_001;

/** Hidden ones too: a sheet may name them, and they stay hidden. */
export async function loadCollections(table: CollectionTable): Promise<Collection[]> {
  const rows = await db().selectFrom(table).select(["id", "nameEn", "nameAr", "hidden"]).orderBy("id").execute();
  return rows.map((row) => ({ id: row.id, name: readBilingual(row, "name"), hidden: row.hidden === 1 }));
}

/** Every product's id, oldest first, by its SKU in capitals. */
export async function idsBySku(): Promise<Map<string, number>> {
  const rows = await db().selectFrom("products").select(["sku", "id"]).orderBy("id").execute();
  return new Map(rows.map(({ sku, id }) => [sku.toUpperCase(), id]));
}

/** One batch of products, in id order. */
export async function loadProducts(ids: number[]): Promise<StoredProduct[]> {
  const rows = await db()
    .selectFrom("products")
    .innerJoin("categories", "categories.id", "products.categoryId")
    .select(["products.id", "products.nameEn", "products.nameAr", "products.hidden", "sku", "categoryId", "picture"])
    .select(["descriptionEn", "descriptionAr", "price", "stock", "preparationMinutes", "bestSeller", "freshPick"])
    .select(["categories.nameEn as categoryEn", "categories.nameAr as categoryAr"])
    .where("products.id", "in", ids)
    .orderBy("products.id")
    .execute();
  const links = await db()
    .selectFrom("occasions")
    .innerJoin("productOccasions", "productOccasions.occasionId", "occasions.id")
    .select(["productId", "id", "nameEn", "nameAr"])
    .where("productId", "in", ids)
    .execute();
  const linksOf = groupBy(links, ({ productId }) => productId);

  return rows.map((row) => ({
    id: row.id,
    sku: row.sku,
    name: readBilingual(row, "name"),
    description: readBilingual(row, "description"),
    price: row.price,
    stock: row.stock,
    preparationMinutes: row.preparationMinutes,
    picture: row.picture,
    bestSeller: row.bestSeller === 1,
    freshPick: row.freshPick === 1,
    hidden: row.hidden === 1,
    category: { id: row.categoryId, name: readBilingual(row, "category") },
    occasions: (linksOf.get(row.id) ?? []).map((link) => ({ id: link.id, name: readBilingual(link, "name") })),
  }));
}

/**
 * Serializes imports, so that two cannot each create one category, and holds the sheet's products still. They
 * are locked in id order, as an order locks them. On SQLite the transaction already excludes every other writer.
 */
export async function lockForImport(skus: Set<string>): Promise<void> {
  if (!config().DATABASE_URL) return;
  await sql`select pg_advisory_xact_lock(${sql.lit(IMPORT_LOCK)})`.execute(db());
  for (const batch of inBatches(idsOf(skus, await idsBySku()))) {
    // The weaker lock lets shoppers go on adding these products to their carts.
    await db().selectFrom("products").select("id").where("id", "in", batch).orderBy("id").forNoKeyUpdate().execute();
  }
}

export function idsOf(skus: Set<string>, known: Map<string, number>): number[] {
  return [...known].filter(([sku]) => skus.has(sku)).map(([, id]) => id);
}
