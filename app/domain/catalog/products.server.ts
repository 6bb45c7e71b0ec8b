import type { Selectable, SelectQueryBuilder } from "kysely";
import { db } from "~/.server/platform/db/database";
import type { Tables } from "~/.server/platform/db/tables";
import { instant, readBilingual } from "~/.server/platform/db/values";
import type { PictureKey } from "../media/pictures";
import { inBatches } from "../shared/batches";
import { MINUTES_PER_DAY } from "../shared/time";
import type { Product, ProductSummary } from "./product";

const NEW_FOR_DAYS = 14;

type ProductQuery<Row = object> = SelectQueryBuilder<Tables, "products" | "categories", Row>;

/** The products that shoppers may see and buy. Every query of the shop's side starts here. */
export function visibleProducts(): ProductQuery {
  return db()
    .selectFrom("products")
    .innerJoin("categories", "categories.id", "products.categoryId")
    .where("products.hidden", "=", 0)
    .where("categories.hidden", "=", 0);
}

const SUMMARY_COLUMNS = [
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

function toSummary(row: SummaryRow): ProductSummary {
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

/** Those of the given products that are on sale, in the order given. */
export const findProducts = (ids: number[]): Promise<Product[]> => inOrderOf(ids, loadProducts);

export const findSummaries = (ids: number[]): Promise<ProductSummary[]> =>
  inOrderOf(ids, async (query) => (await query.select(SUMMARY_COLUMNS).execute()).map(toSummary));

async function inOrderOf<Found extends { id: number }>(
  ids: number[],
  load: (query: ProductQuery) => Promise<Found[]>,
): Promise<Found[]> {
  const byId = new Map<number, Found>();
  for (const batch of inBatches(ids)) {
    for (const product of await load(visibleProducts().where("products.id", "in", batch)))
      byId.set(product.id, product);
  }
  return [...new Set(ids)].flatMap((id) => byId.get(id) ?? []);
}

async function loadProducts(query: ProductQuery): Promise<Product[]> {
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

export async function visibleProductIds(): Promise<number[]> {
  const rows = await visibleProducts().select("products.id").orderBy("products.id").execute();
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
