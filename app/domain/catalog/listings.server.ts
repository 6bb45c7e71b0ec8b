import { sql } from "kysely";
import { db } from "~/.server/db/database";
import { DEFAULT_SORT, type ListingOptions, type Shelf, type Sort } from "./listing";
import type { Product, ProductSummary } from "./product";
import { loadProducts, onSale, type ProductQuery, SUMMARY_COLUMNS, toSummary } from "./products.server";
import { searchTests } from "./search.server";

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

export async function wholeShelf(shelf: Shelf, sort: Sort): Promise<Product[]> {
  return loadProducts(await sorted(shelf, sort));
}

export async function newestOn(shelf: Shelf, count: number): Promise<ProductSummary[]> {
  return summariesOf((await sorted(shelf, "recent-to-old")).limit(count));
}

async function pageOf(
  shelf: Shelf,
  options: ListingOptions,
): Promise<Omit<Listing, "products"> & { query: ProductQuery }> {
  const { minPrice, maxPrice, perPage } = options;
  let query = await sorted(shelf, options.sort);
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

async function sorted(shelf: Shelf, sort: Sort): Promise<ProductQuery> {
  const query = shelf.kind === "search" ? await found(shelf.query, sort) : onShelf(shelf);
  const [column, direction] = ORDERINGS[sort];
  // The id breaks ties, so that no product shows on two pages or on none.
  return query.orderBy(column, direction).orderBy("products.id", direction);
}

/** Unless another order is asked for, matches in the name come first. */
async function found(query: string, sort: Sort): Promise<ProductQuery> {
  const { matches, matchesByName } = await searchTests(query);
  const matching = onSale().where(matches);
  return sort === DEFAULT_SORT ? matching.orderBy(sql`case when ${matchesByName} then 0 else 1 end`) : matching;
}

function onShelf(shelf: Exclude<Shelf, { kind: "search" }>): ProductQuery {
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
  }
}
