import { db } from "~/.server/db/database";
import type { Halalas } from "../money/halalas";
import { onSale } from "./products.server";
import { keptUntilEdited } from "./version.server";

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
 * Every product on sale, in both orders, so that no page has to count, sort or skip through the table.
 * The id breaks ties, so that no product shows on two pages or on none.
 */
export const shelfIndex = keptUntilEdited(async () => {
  const rows = await onSale()
    .select(["products.id", "price", "categoryId", "freshPick", "bestSeller"])
    .orderBy("createdAt")
    .orderBy("products.id")
    .execute();
  const byId = new Map(rows.map((row): [number, IndexEntry] => [row.id, { ...row, occasionIds: [] }]));
  for (const { productId, occasionId } of await db().selectFrom("productOccasions").selectAll().execute()) {
    byId.get(productId)?.occasionIds.push(occasionId);
  }
  const oldestFirst = [...byId.values()];
  return { oldestFirst, cheapestFirst: oldestFirst.toSorted((a, b) => a.price - b.price || a.id - b.id) };
});
