import { db, transaction } from "~/.server/platform/db/database";
import { done, type Result, refuse } from "../shared/result";

export interface StockChange {
  productId: number;
  quantity: number;
}

/** Rows are always locked in id order, so two orders can never each wait for the other. */
export function inLockOrder<Change extends { productId: number }>(changes: Change[]): Change[] {
  return changes.toSorted((a, b) => a.productId - b.productId);
}

/** Takes from a counted stock, unless too little is left. */
export async function takeStock({ productId, quantity }: StockChange): Promise<boolean> {
  const { numUpdatedRows } = await db()
    .updateTable("products")
    .set((row) => ({ stock: row("stock", "-", quantity) }))
    .where("id", "=", productId)
    .where((row) => row.or([row("stock", "is", null), row("stock", ">=", quantity)]))
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

export async function returnStock({ productId, quantity }: StockChange): Promise<void> {
  await db()
    .updateTable("products")
    .set((row) => ({ stock: row("stock", "+", quantity) }))
    .where("id", "=", productId)
    .execute();
}

/**
 * Sets a stock that someone has counted; null is unlimited. `shown` is the figure that their page held: when they
 * left it as it was, the orders placed since then must not be undone.
 */
export function countStock(productId: number, stock: number | null, shown: number | null): Promise<Result> {
  if (stock === shown) return Promise.resolve(done);
  return transaction(async () => {
    const { numUpdatedRows } = await db()
      .updateTable("products")
      .set({ stock })
      .where("id", "=", productId)
      .executeTakeFirst();
    return numUpdatedRows > 0 ? done : refuse("notFound");
  });
}

/** Several counts, saved together. A product that was deleted meanwhile does not cost the others theirs. */
export function countStocks(
  counts: { productId: number; stock: number | null; shown: number | null }[],
): Promise<void> {
  return transaction(async () => {
    for (const { productId, stock, shown } of inLockOrder(counts)) await countStock(productId, stock, shown);
  });
}
