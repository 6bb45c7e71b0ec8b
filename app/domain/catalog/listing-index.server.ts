import { db } from "~/.server/platform/db/database";
import { groupBy } from "~/domain/shared/batches";
import type { Halalas } from "../shared/money";
import type { Sort } from "./listing";
import { priceAt } from "./price";
import { PRICING_COLUMNS, summarizePrices, visibleVariants } from "./products.server";
import { cachedUntilEdited } from "./version.server";

/** What decides where a product is listed. All that is shown of it is read from the database. */
export interface IndexEntry {
  id: number;
  /** Today's lowest. */
  price: Halalas;
  /** Its default variant's, which is the one that the API calls its price. */
  defaultPrice: Halalas;
  isOnSale: boolean;
  categoryId: number;
  occasionIds: number[];
  colours: string;
  preparationMinutes: number;
  freshPick: number;
  bestSeller: number;
}

/**
 * Every product that shoppers can see, in each order, so that no page has to count, sort or skip through the table.
 * The id breaks ties, so that no product shows on two pages or on none.
 */
export const listingIndex = cachedUntilEdited(async (): Promise<Record<Sort, IndexEntry[]>> => {
  const rows = await visibleVariants()
    .select([
      "products.id",
      ...PRICING_COLUMNS,
      "categoryId",
      "colours",
      "preparationMinutes",
      "freshPick",
      "bestSeller",
    ])
    .orderBy("createdAt")
    .orderBy("products.id")
    .orderBy("variants.position")
    .orderBy("variants.id")
    .execute();
  const [byId, now] = [new Map<number, IndexEntry>(), new Date()];
  for (const [id, variants] of groupBy(rows, (row) => row.id)) {
    const { categoryId, colours, preparationMinutes, freshPick, bestSeller } = variants[0];
    const { price, isOnSale } = summarizePrices(variants, now);
    // Named one by one, so that every entry has one shape, which V8 reads fastest.
    byId.set(id, {
      id,
      price,
      defaultPrice: priceAt(variants[0], now).price,
      isOnSale,
      categoryId,
      colours,
      preparationMinutes,
      freshPick,
      bestSeller,
      occasionIds: [],
    });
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
