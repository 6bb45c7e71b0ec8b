import { sql } from "kysely";
import { db } from "~/.server/platform/db/database";
import { positionIn } from "~/.server/platform/db/pages";
import { coloursIn } from "./colours";
import type { Facets } from "./listing";
import { DEFAULT_SORT, type ListingOptions, type ProductScope, type Sort } from "./listing";
import { type IndexEntry, listingIndex } from "./listing-index.server";
import type { Product, ProductSummary } from "./product";
import { findProducts, findSummaries } from "./products.server";
import { searchScores } from "./search.server";

export interface Listing<Entry = ProductSummary> {
  products: Entry[];
  total: number;
  /** The page shown: the one asked for, or the last when that is past the end. */
  page: number;
  pageCount: number;
}

const RELATED_COUNT = 10;
const SHUFFLE_PRIME = 7919;

const idsOf = (entries: IndexEntry[]): number[] => entries.map(({ id }) => id);

export async function listProducts(
  scope: ProductScope,
  options: ListingOptions,
): Promise<Listing & { facets: Facets }> {
  const entries = await sorted(scope, options.sort);
  const { products, ...position } = pageOf(await arriving(entries, options), options);
  return { products: await findSummaries(products), ...position, facets: facetsOf(entries) };
}

/** A page for the API, with all that is known of each product. */
export async function listProductsInFull(scope: ProductScope, options: ListingOptions): Promise<Listing<Product>> {
  const { products, ...position } = pageOf(await sortedByDefaults(scope, options.sort), options);
  return { products: await findProducts(products), ...position };
}

export async function allProductsIn(scope: ProductScope, sort: Sort): Promise<Product[]> {
  return findProducts(idsOf(await sortedByDefaults(scope, sort)));
}

export async function hasOffers(): Promise<boolean> {
  return (await listingIndex())[DEFAULT_SORT].some(({ isOnSale }) => isOnSale);
}

export async function newestIn(scope: ProductScope, count: number): Promise<ProductSummary[]> {
  return findSummaries(idsOf((await sorted(scope, "recent-to-old")).slice(0, count)));
}

/**
 * Ten others from the product's category, topped up from the rest of the shop when it has fewer. The shuffle
 * changes by the hour, so the row holds still while a shopper hearts one of them or comes back to the page.
 */
export async function relatedProducts({ id, category }: Product): Promise<ProductSummary[]> {
  const hour = Math.floor(Date.now() / 3_600_000);
  const seed = (((hour + id) * 2749) % (SHUFFLE_PRIME - 1)) + 1;
  const shuffled = (entries: IndexEntry[]): number[] =>
    idsOf(entries).sort((a, b) => ((a * seed) % SHUFFLE_PRIME) - ((b * seed) % SHUFFLE_PRIME));

  const all = (await listingIndex())[DEFAULT_SORT];
  const siblings = shuffled(all.filter((entry) => entry.categoryId === category.id && entry.id !== id));
  const others =
    siblings.length < RELATED_COUNT ? shuffled(all.filter((entry) => entry.categoryId !== category.id)) : [];
  return findSummaries([...siblings, ...others].slice(0, RELATED_COUNT));
}

function pageOf(all: IndexEntry[], options: ListingOptions): Listing<number> {
  const { minPrice = 0, maxPrice = Infinity, colour = "", occasionId, perPage } = options;
  const entries = all.filter(
    ({ price, colours, occasionIds }) =>
      price >= minPrice &&
      price <= maxPrice &&
      colours.includes(colour) &&
      (!occasionId || occasionIds.includes(occasionId)),
  );
  const { skipped, ...position } = positionIn(entries.length, options.page, perPage);
  return { products: idsOf(entries.slice(skipped, skipped + perPage)), ...position };
}

async function arriving(entries: IndexEntry[], { canArrive }: ListingOptions): Promise<IndexEntry[]> {
  if (!canArrive) return entries;
  const soldOut = await db()
    .selectFrom("variants")
    .select("productId")
    .where("hidden", "=", 0)
    .groupBy("productId")
    .having(sql<boolean>`max(coalesce(stock, 1)) = 0`)
    .execute();
  const gone = new Set(soldOut.map(({ productId }) => productId));
  return entries.filter(({ id, preparationMinutes }) => !gone.has(id) && canArrive(preparationMinutes));
}

function facetsOf(entries: IndexEntry[]): Facets {
  const [colours, occasionIds] = [new Set<string>(), new Set<number>()];
  for (const entry of entries) {
    colours.add(entry.colours);
    for (const id of entry.occasionIds) occasionIds.add(id);
  }
  return { colours: coloursIn([...colours].join()), occasionIds: [...occasionIds] };
}

/** The API gives each product its default variant's price, so that is what its lists are in order of. */
async function sortedByDefaults(scope: ProductScope, sort: Sort): Promise<IndexEntry[]> {
  const entries = await sorted(scope, sort);
  const direction = sort === "price-low-to-high" ? 1 : -1;
  return sort.startsWith("price") ? entries.sort((a, b) => direction * (a.defaultPrice - b.defaultPrice)) : entries;
}

async function sorted(scope: ProductScope, sort: Sort): Promise<IndexEntry[]> {
  const entries = (await listingIndex())[sort];
  if (scope.kind !== "search") return entries.filter((entry) => isOn(scope, entry));

  const scores = await searchScores(scope.query);
  const found = entries.filter(({ id }) => scores.has(id));
  // Unless another order is asked for, the best matches come first.
  return sort === DEFAULT_SORT ? found.sort((a, b) => Number(scores.get(b.id)) - Number(scores.get(a.id))) : found;
}

function isOn(scope: Exclude<ProductScope, { kind: "search" }>, entry: IndexEntry): boolean {
  switch (scope.kind) {
    case "all":
      return true;
    case "freshPicks":
      return entry.freshPick === 1;
    case "topSelling":
      return entry.bestSeller === 1;
    case "offers":
      return entry.isOnSale;
    case "category":
      return entry.categoryId === scope.id;
    case "occasion":
      return entry.occasionIds.includes(scope.id);
  }
}
