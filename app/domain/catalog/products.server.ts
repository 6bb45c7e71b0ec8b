import type { Nullable, Selectable, SelectQueryBuilder } from "kysely";
import { db } from "~/.server/platform/db/database";
import type { Tables } from "~/.server/platform/db/tables";
import { instant, readBilingual } from "~/.server/platform/db/values";
import { groupBy } from "~/domain/shared/batches";
import type { Result } from "~/domain/shared/result";
import { ok, refuse } from "~/domain/shared/result";
import type { Bilingual } from "~/i18n/locale";
import type { PictureKey } from "../media/pictures";
import { inBatches } from "../shared/batches";
import { MINUTES_PER_DAY } from "../shared/time";
import type { Price, Pricing } from "./price";
import { priceAt } from "./price";
import type { Product, ProductSummary, Sellable, Variant } from "./product";
import { ratingOf, sellableOf } from "./product";

const NEW_FOR_DAYS = 14;

type ProductQuery = SelectQueryBuilder<Tables, "products" | "categories", object>;
type LookQuery = SelectQueryBuilder<
  Omit<Tables, "pictureLooks"> & { pictureLooks: Nullable<Tables["pictureLooks"]> },
  "products" | "categories" | "variants" | "pictureLooks",
  object
>;
type VariantQuery = SelectQueryBuilder<Tables, "products" | "categories" | "variants", object>;

/** The products that shoppers may see and buy. Every query of the shop's side starts here. */
export function visibleProducts(): ProductQuery {
  return db()
    .selectFrom("products")
    .innerJoin("categories", "categories.id", "products.categoryId")
    .where("products.hidden", "=", 0)
    .where("categories.hidden", "=", 0);
}

/** The same, with a row for each of their variants that is not hidden. */
export function visibleVariants(): VariantQuery {
  return visibleProducts().innerJoin("variants", "variants.productId", "products.id").where("variants.hidden", "=", 0);
}

export const PRICING_COLUMNS = [
  "variants.price",
  "variants.salePrice",
  "variants.saleStarts",
  "variants.saleEnds",
] as const;

const SUMMARY_COLUMNS = [
  ...PRICING_COLUMNS,
  "variants.stock",
  "products.id",
  "products.nameEn",
  "products.nameAr",
  "products.picture",
  "products.bestSeller",
  "products.preparationMinutes",
  "products.createdAt",
  "products.reviewCount",
  "products.reviewStars",
  "pictureLooks.colour",
  "pictureLooks.hasAvif",
] as const;

type ColumnName<Qualified> = Qualified extends `${string}.${infer Name}` ? Name : never;
type SummaryRow = Pick<
  Selectable<Tables["products"]> & Selectable<Tables["variants"]> & Nullable<Tables["pictureLooks"]>,
  ColumnName<(typeof SUMMARY_COLUMNS)[number]>
>;

/** What a listing says of a product's prices. */
export function summarizePrices(
  variants: Pricing[],
  now: Date,
): Pick<ProductSummary, keyof Price | "hasPriceRange" | "isOnSale"> {
  const prices = variants.map((variant) => priceAt(variant, now));
  const lowest = prices.reduce((low, other) => (other.price < low.price ? other : low));
  return {
    ...lowest,
    hasPriceRange: prices.some(({ price }) => price !== lowest.price),
    isOnSale: prices.some(({ regularPrice }) => regularPrice !== undefined),
  };
}

function toSummary(rows: [SummaryRow, ...SummaryRow[]], now: Date): ProductSummary {
  const [row] = rows;
  const rating = ratingOf(row);
  return {
    id: row.id,
    name: readBilingual(row, "name"),
    ...summarizePrices(rows, now),
    picture: row.picture,
    inStock: rows.some(({ stock }) => stock !== 0),
    bestSeller: row.bestSeller === 1,
    isNew: row.createdAt > instant(-NEW_FOR_DAYS * MINUTES_PER_DAY),
    preparationMinutes: row.preparationMinutes,
    ...(rating && { rating }),
    ...(row.colour && { look: { colour: row.colour, hasAvif: row.hasAvif === 1 } }),
  };
}

/** Those of the given products that shoppers can see, in the order given. */
export const findSummaries = (ids: number[]): Promise<ProductSummary[]> =>
  inOrderOf(ids, (query) => query.select(SUMMARY_COLUMNS).execute(), toSummary);

export function findProducts(ids: number[]): Promise<Product[]> {
  return inOrderOf(
    ids,
    (query) =>
      query
        .select(SUMMARY_COLUMNS)
        .select([
          "descriptionEn",
          "descriptionAr",
          "categoryId",
          "categories.nameEn as categoryEn",
          "categories.nameAr as categoryAr",
        ])
        .select([
          "variants.id as variantId",
          "sku",
          "variants.nameEn as variantEn",
          "variants.nameAr as variantAr",
          "variants.picture as variantPicture",
        ])
        .execute(),
    (rows, now) => {
      const [first, ...others] = rows;
      const toVariant = (row: typeof first): Variant => {
        const price = priceAt(row, now);
        return {
          id: row.variantId,
          sku: row.sku,
          name: readBilingual(row, "variant"),
          ...price,
          stock: row.stock,
          picture: row.variantPicture,
          ...(price.regularPrice && row.saleEnds && { saleEnds: row.saleEnds }),
        };
      };
      return {
        ...toSummary(rows, now),
        description: readBilingual(first, "description"),
        category: { id: first.categoryId, name: readBilingual(first, "category") },
        variants: [toVariant(first), ...others.map(toVariant)],
      };
    },
  );
}

async function inOrderOf<Row extends { id: number }, Found>(
  ids: number[],
  load: (query: LookQuery) => Promise<Row[]>,
  assemble: (rows: [Row, ...Row[]], now: Date) => Found,
): Promise<Found[]> {
  const [byId, now] = [new Map<number, Found>(), new Date()];
  for (const batch of inBatches(ids)) {
    const rows = await load(
      visibleVariants()
        .leftJoin("pictureLooks", "pictureLooks.key", "products.picture")
        .where("products.id", "in", batch)
        .orderBy("variants.position")
        .orderBy("variants.id"),
    );
    for (const [id, own] of groupBy(rows, (row) => row.id)) byId.set(id, assemble(own, now));
  }
  return [...new Set(ids)].flatMap((id) => byId.get(id) ?? []);
}

export async function findProduct(id: number): Promise<Product | undefined> {
  const [product] = await findProducts([id]);
  return product;
}

/** With no variant named, it is the product's default. */
export async function findSellable(
  productId: number,
  variantId?: number,
): Promise<Result<Sellable, "productUnavailable" | "variantUnavailable">> {
  const product = await findProduct(productId);
  if (!product) return refuse("productUnavailable");
  const variant = product.variants.find(({ id }) => id === (variantId ?? id));
  return variant ? ok(sellableOf(product, variant)) : refuse("variantUnavailable", { field: "variantId" });
}

export async function visibleProductNames(): Promise<{ id: number; name: Bilingual }[]> {
  const rows = await visibleProducts()
    .select(["products.id", "products.nameEn", "products.nameAr"])
    .orderBy("products.id")
    .execute();
  return rows.map((row) => ({ id: row.id, name: readBilingual(row, "name") }));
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
