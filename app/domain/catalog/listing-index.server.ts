import { db } from "~/.server/platform/db/database";
import type { Halalas } from "../shared/money";
import type { Sort } from "./listing";
import { visibleProducts } from "./products.server";
import { cachedUntilEdited } from "./version.server";

/** What decides where a product is listed. All that is shown of it is read from the database. */
export interface IndexEntry {
  id: number;
  price: Halalas;
  categoryId: number;
  occasionIds: number[];
  freshPick: number;
  bestSeller: number;
}

/**
 * Every product on sale, in each order, so that no page has to count, sort or skip through the table.
 * The id breaks ties, so that no product shows on two pages or on none.
 */
export const listingIndex = cachedUntilEdited(async (): Promise<Record<Sort, IndexEntry[]>> => {
  const rows = await visibleProducts()
    .select(["products.id", "price", "categoryId", "freshPick", "bestSeller"])
    .orderBy("createdAt")
    .orderBy("products.id")
    .execute();
  const byId = new Map<number, IndexEntry>();
  // Named one by one, so that every entry has one shape, which V8 reads fastest.
  for (const { id, price, categoryId, freshPick, bestSeller } of rows) {
    byId.set(id, { id, price, categoryId, freshPick, bestSeller, occasionIds: [] });
  }
  for (const { productId, occasionId } of await db().selectFrom("productOccasions").selectAll().execute()) {
    byId.get(productId)?.occasionIds.push(occasionId);
  }
  const oldestFirst = [...byId.values()];
  const cheapestFirst = oldestFirst.toSorted((a, b) => a.price - b.price || a.id - b.id);
  return {
    "recent-to-old": oldestFirst.toReversed(),
    "old-to-recent": oldestFirst,
    "price-low-to-high": cheapestFirst,
    "price-high-to-low": cheapestFirst.toReversed(),
  };
});
