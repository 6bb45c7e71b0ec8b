import { sql } from "kysely";
import { config } from "~/.server/platform/config";
import { db } from "~/.server/platform/db/database";
import { readBilingual } from "~/.server/platform/db/values";
import { coloursIn } from "~/domain/catalog/colours";
import { lockVariants } from "~/domain/catalog/stock.server";
import { variantsOf } from "~/domain/catalog/variants.server";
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

/** Each variant's product, by its SKU in capitals. */
export async function idsBySku(): Promise<Map<string, number>> {
  const rows = await db().selectFrom("variants").select(["sku", "productId"]).execute();
  return new Map(rows.map(({ sku, productId }) => [sku.toUpperCase(), productId]));
}

export type ImportedProduct = Record<"source" | "nameEn" | "nameAr", string>;

/** The products that came from another platform, by each of their variants' SKUs in capitals. */
export async function importedBySku(): Promise<Map<string, ImportedProduct>> {
  const rows = await db()
    .selectFrom("variants")
    .innerJoin("products", "products.id", "variants.productId")
    .select(["sku", "source", "products.nameEn", "products.nameAr"])
    .where("source", "is not", null)
    .$narrowType<{ source: string }>()
    .execute();
  return new Map(rows.map(({ sku, ...product }) => [sku.toUpperCase(), product]));
}

/** One batch of products, in id order. */
export async function loadProducts(ids: number[]): Promise<StoredProduct[]> {
  const rows = await db()
    .selectFrom("products")
    .innerJoin("categories", "categories.id", "products.categoryId")
    .select([
      "products.id",
      "products.nameEn",
      "products.nameAr",
      "products.hidden",
      "categoryId",
      "picture",
      "colours",
    ])
    .select(["descriptionEn", "descriptionAr", "preparationMinutes", "bestSeller", "freshPick", "source"])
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
  const byProduct = <Row extends { productId: number }>(parts: Row[]): Map<number, Row[]> =>
    groupBy(parts, ({ productId }) => productId);
  const linksOf = byProduct(links);
  const variants = byProduct(await variantsOf(ids));
  const pictures = byProduct(
    await db().selectFrom("productPictures").selectAll().where("productId", "in", ids).orderBy("id").execute(),
  );
  // One that failed is tried again by the next import.
  const downloads = byProduct(
    await db()
      .selectFrom("pictureDownloads")
      .selectAll()
      .where("productId", "in", ids)
      .where("failure", "is", null)
      .execute(),
  );

  return rows.map((row) => ({
    id: row.id,
    source: row.source,
    name: readBilingual(row, "name"),
    description: readBilingual(row, "description"),

    preparationMinutes: row.preparationMinutes,
    pictures: [row, ...(pictures.get(row.id) ?? [])].flatMap(({ picture }) => picture ?? []),
    colours: coloursIn(row.colours),
    variants: (variants.get(row.id) ?? []).map((variant) => ({
      ...variant,
      name: readBilingual(variant, "name"),
      hidden: variant.hidden === 1,
    })),
    downloads: downloads.get(row.id) ?? [],
    bestSeller: row.bestSeller === 1,
    freshPick: row.freshPick === 1,
    hidden: row.hidden === 1,
    category: { id: row.categoryId, name: readBilingual(row, "category") },
    occasions: (linksOf.get(row.id) ?? []).map((link) => ({ id: link.id, name: readBilingual(link, "name") })),
  }));
}

/** Serializes imports, so that two cannot each create one category, and holds the sheet's products still. */
export async function lockForImport(skus: Set<string>): Promise<void> {
  if (!config().DATABASE_URL) return;
  await sql`select pg_advisory_xact_lock(${sql.lit(IMPORT_LOCK)})`.execute(db());
  const variantIds: number[] = [];
  for (const batch of inBatches(idsOf(skus, await idsBySku()))) {
    await db().selectFrom("products").select("id").where("id", "in", batch).orderBy("id").forNoKeyUpdate().execute();
    for (const { id } of await variantsOf(batch)) variantIds.push(id);
  }
  await lockVariants(variantIds);
}

export function idsOf(skus: Set<string>, known: Map<string, number>): number[] {
  return [...new Set([...skus].flatMap((sku) => known.get(sku) ?? []))].sort((a, b) => a - b);
}
