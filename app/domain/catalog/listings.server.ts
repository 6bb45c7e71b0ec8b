import { positionIn } from "~/.server/db/pages";
import { DEFAULT_SORT, type ListingOptions, type Shelf, type Sort } from "./listing";
import type { Product, ProductSummary } from "./product";
import { findProducts, findSummaries } from "./products.server";
import { searchTests } from "./search.server";
import { type IndexEntry, shelfIndex } from "./shelf-index.server";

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

export async function listProducts(shelf: Shelf, options: ListingOptions): Promise<Listing> {
  const { products, ...position } = await pageOf(shelf, options);
  return { products: await findSummaries(products), ...position };
}

/** The same page, with all that is known of each product. */
export async function listProductsInFull(shelf: Shelf, options: ListingOptions): Promise<Listing<Product>> {
  const { products, ...position } = await pageOf(shelf, options);
  return { products: await findProducts(products), ...position };
}

export async function wholeShelf(shelf: Shelf, sort: Sort): Promise<Product[]> {
  return findProducts(idsOf(await sorted(shelf, sort)));
}

export async function newestOn(shelf: Shelf, count: number): Promise<ProductSummary[]> {
  return findSummaries(idsOf((await sorted(shelf, "recent-to-old")).slice(0, count)));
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

  const all = (await shelfIndex())[DEFAULT_SORT];
  const siblings = shuffled(all.filter((entry) => entry.categoryId === category.id && entry.id !== id));
  const others =
    siblings.length < RELATED_COUNT ? shuffled(all.filter((entry) => entry.categoryId !== category.id)) : [];
  return findSummaries([...siblings, ...others].slice(0, RELATED_COUNT));
}

async function pageOf(shelf: Shelf, options: ListingOptions): Promise<Listing<number>> {
  const { minPrice = 0, maxPrice = Infinity, perPage } = options;
  const entries = (await sorted(shelf, options.sort)).filter(({ price }) => price >= minPrice && price <= maxPrice);
  const { skipped, ...position } = positionIn(entries.length, options.page, perPage);
  return { products: idsOf(entries.slice(skipped, skipped + perPage)), ...position };
}

async function sorted(shelf: Shelf, sort: Sort): Promise<IndexEntry[]> {
  const entries = (await shelfIndex())[sort];
  if (shelf.kind !== "search") return entries.filter((entry) => isOn(shelf, entry));

  const { matches, matchesByName } = await searchTests(shelf.query);
  const found = entries.filter(matches);
  if (sort !== DEFAULT_SORT) return found;
  // Unless another order is asked for, matches in the name come first.
  const [byName, others]: [IndexEntry[], IndexEntry[]] = [[], []];
  for (const entry of found) (matchesByName(entry) ? byName : others).push(entry);
  return byName.concat(others);
}

function isOn(shelf: Exclude<Shelf, { kind: "search" }>, entry: IndexEntry): boolean {
  switch (shelf.kind) {
    case "all":
      return true;
    case "freshPicks":
      return entry.freshPick === 1;
    case "topSelling":
      return entry.bestSeller === 1;
    case "category":
      return entry.categoryId === shelf.id;
    case "occasion":
      return entry.occasionIds.includes(shelf.id);
  }
}
