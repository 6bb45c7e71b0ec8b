import { db } from "~/.server/db/database";

export interface StockChange {
  productId: number;
  quantity: number;
}

/** Rows are always locked in id order, so two orders can never each wait for the other. */
export function inLockOrder<Change extends StockChange>(changes: Change[]): Change[] {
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
