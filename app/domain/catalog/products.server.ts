import { type Selectable, type SelectQueryBuilder, sql } from "kysely";
import { db } from "~/.server/db/database";
import type { Tables } from "~/.server/db/tables";
import { instant, readBilingual } from "~/.server/db/values";
import type { PictureKey } from "../media/pictures";
import { MINUTES_PER_DAY } from "../time/riyadh";
import type { Product, ProductSummary } from "./product";

const NEW_FOR_DAYS = 14;
const RELATED_COUNT = 10;
const SHUFFLE_PRIME = 7919;

export type ProductQuery<Row = object> = SelectQueryBuilder<Tables, "products" | "categories", Row>;

/** The products that shoppers may see and buy. Every query of the shop's side starts here. */
export function onSale(): ProductQuery {
  return db()
    .selectFrom("products")
    .innerJoin("categories", "categories.id", "products.categoryId")
    .where("products.hidden", "=", 0)
    .where("categories.hidden", "=", 0);
}

export const SUMMARY_COLUMNS = [
  "products.id",
  "products.nameEn",
  "products.nameAr",
  "products.price",
  "products.picture",
  "products.stock",
  "products.bestSeller",
  "products.preparationMinutes",
  "products.createdAt",
] as const;

type ColumnName<Qualified> = Qualified extends `products.${infer Name}` ? Name : never;
type SummaryRow = Pick<Selectable<Tables["products"]>, ColumnName<(typeof SUMMARY_COLUMNS)[number]>>;

export function toSummary(row: SummaryRow): ProductSummary {
  return {
    id: row.id,
    name: readBilingual(row, "name"),
    price: row.price,
    picture: row.picture,
    inStock: row.stock !== 0,
    bestSeller: row.bestSeller === 1,
    isNew: row.createdAt > instant(-NEW_FOR_DAYS * MINUTES_PER_DAY),
    preparationMinutes: row.preparationMinutes,
  };
}

/** Those of the given products that are on sale, in no particular order. */
export async function findProducts(ids: number[]): Promise<Product[]> {
  return ids.length === 0 ? [] : loadProducts(onSale().where("products.id", "in", ids));
}

export async function loadProducts(query: ProductQuery): Promise<Product[]> {
  const rows = await query
    .select(SUMMARY_COLUMNS)
    .select(["sku", "descriptionEn", "descriptionAr", "categoryId"])
    .select(["categories.nameEn as categoryEn", "categories.nameAr as categoryAr"])
    .execute();
  return rows.map((row) => ({
    ...toSummary(row),
    sku: row.sku,
    description: readBilingual(row, "description"),
    stock: row.stock,
    category: { id: row.categoryId, name: readBilingual(row, "category") },
  }));
}

export async function findProduct(id: number): Promise<Product | undefined> {
  const [product] = await findProducts([id]);
  return product;
}

/**
 * Ten others from the product's category, topped up from the rest of the shop when it has fewer. The shuffle
 * changes by the hour, so the row holds still while a shopper hearts one of them or comes back to the page.
 */
export async function relatedProducts({ id, category }: Product): Promise<ProductSummary[]> {
  const hour = Math.floor(Date.now() / 3_600_000);
  const seed = (((hour + id) * 2749) % (SHUFFLE_PRIME - 1)) + 1;
  const pick = (inCategory: "=" | "!=", count: number): Promise<SummaryRow[]> =>
    onSale()
      .select(SUMMARY_COLUMNS)
      .where("products.id", "!=", id)
      .where("categoryId", inCategory, category.id)
      .orderBy(sql`((products.id % ${sql.lit(SHUFFLE_PRIME)}) * ${sql.lit(seed)}) % ${sql.lit(SHUFFLE_PRIME)}`)
      .limit(count)
      .execute();

  const siblings = await pick("=", RELATED_COUNT);
  const others = siblings.length < RELATED_COUNT ? await pick("!=", RELATED_COUNT - siblings.length) : [];
  return [...siblings, ...others].map(toSummary);
}

export async function productIdsOnSale(): Promise<number[]> {
  const rows = await onSale().select("products.id").orderBy("products.id").execute();
  return rows.map(({ id }) => id);
}

/** The pictures that follow a product's first. */
export async function morePicturesOf(productId: number): Promise<PictureKey[]> {
  const rows = await db()
    .selectFrom("productPictures")
    .selectAll()
    .where("productId", "=", productId)
    .orderBy("id")
    .execute();
  return rows.map(({ picture }) => picture);
}
