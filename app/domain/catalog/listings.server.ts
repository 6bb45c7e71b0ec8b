import { type RawBuilder, sql } from "kysely";
import { db } from "~/.server/db/database";
import { DEFAULT_SORT, type ListingOptions, type Shelf, type Sort } from "./listing";
import type { Product, ProductSummary } from "./product";
import { loadProducts, onSale, type ProductQuery, SUMMARY_COLUMNS, toSummary } from "./products.server";
import { searchWords } from "./search-words";

export interface Listing<Entry = ProductSummary> {
  products: Entry[];
  total: number;
  /** The page shown: the one asked for, or the last when that is past the end. */
  page: number;
  pageCount: number;
}

const ORDERINGS = {
  "recent-to-old": ["products.createdAt", "desc"],
  "old-to-recent": ["products.createdAt", "asc"],
  "price-low-to-high": ["products.price", "asc"],
  "price-high-to-low": ["products.price", "desc"],
} as const;

export async function listProducts(shelf: Shelf, options: ListingOptions): Promise<Listing> {
  const { query, ...position } = await pageOf(shelf, options);
  return { products: await summariesOf(query), ...position };
}

/** The same page, with all that is known of each product. */
export async function listProductsInFull(shelf: Shelf, options: ListingOptions): Promise<Listing<Product>> {
  const { query, ...position } = await pageOf(shelf, options);
  return { products: await loadProducts(query), ...position };
}

export function wholeShelf(shelf: Shelf, sort: Sort): Promise<Product[]> {
  return loadProducts(sorted(shelf, sort));
}

export function newestOn(shelf: Shelf, count: number): Promise<ProductSummary[]> {
  return summariesOf(sorted(shelf, "recent-to-old").limit(count));
}

async function pageOf(
  shelf: Shelf,
  options: ListingOptions,
): Promise<Omit<Listing, "products"> & { query: ProductQuery }> {
  const { minPrice, maxPrice, perPage } = options;
  let query = sorted(shelf, options.sort);
  if (minPrice !== undefined) query = query.where("price", ">=", minPrice);
  if (maxPrice !== undefined) query = query.where("price", "<=", maxPrice);

  const { total } = await query
    .clearOrderBy()
    .select((rows) => rows.fn.countAll<number>().as("total"))
    .executeTakeFirstOrThrow();
  const pageCount = Math.max(1, Math.ceil(total / perPage));
  const page = Math.min(options.page, pageCount);
  return { query: query.limit(perPage).offset((page - 1) * perPage), total, page, pageCount };
}

async function summariesOf(query: ProductQuery): Promise<ProductSummary[]> {
  return (await query.select(SUMMARY_COLUMNS).execute()).map(toSummary);
}

function sorted(shelf: Shelf, sort: Sort): ProductQuery {
  let query = onShelf(shelf);
  if (shelf.kind === "search" && sort === DEFAULT_SORT) {
    query = query.orderBy(sql`case when ${containsAll("searchName", shelf.query)} then 0 else 1 end`);
  }
  const [column, direction] = ORDERINGS[sort];
  // The id breaks ties, so that no product shows on two pages or on none.
  return query.orderBy(column, direction).orderBy("products.id", direction);
}

function onShelf(shelf: Shelf): ProductQuery {
  switch (shelf.kind) {
    case "all":
      return onSale();
    case "freshPicks":
      return onSale().where("freshPick", "=", 1);
    case "topSelling":
      return onSale().where("bestSeller", "=", 1);
    case "category":
      return onSale().where("categoryId", "=", shelf.id);
    case "occasion":
      return onSale().where(
        "products.id",
        "in",
        db().selectFrom("productOccasions").select("productId").where("occasionId", "=", shelf.id),
      );
    case "search":
      return onSale().where(containsAll("searchText", shelf.query));
  }
}

/** Search words hold only letters and digits, so nothing in them is a LIKE wildcard. */
function containsAll(column: "searchName" | "searchText", query: string): RawBuilder<boolean> {
  const tests = searchWords(query).map((word) => sql`${sql.ref(column)} like ${`%${word}%`}`);
  return tests.length > 0 ? sql`(${sql.join(tests, sql` and `)})` : sql`1 = 0`;
}
