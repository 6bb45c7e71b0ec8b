import { db, transaction } from "~/.server/platform/db/database";
import type { Refusal } from "~/domain/shared/result";
import { refuseAll } from "~/domain/shared/result";
import { done, type Result, refuse } from "../shared/result";
import { stockFieldsOf } from "./schemas";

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
 * Sets a stock that someone has counted; null is unlimited. `shown` is the figure that their page held. When they left
 * it as it was, nothing is written. When it has moved since, they are told, so that no sale is undone unawares.
 */
export function countStock(
  productId: number,
  stock: number | null,
  shown: number | null | undefined,
  names = { stock: "stock", shown: "stockShown" },
): Promise<Result> {
  if (stock === shown) return Promise.resolve(done);
  return transaction(async () => {
    const product = db().updateTable("products").where("id", "=", productId);
    // An update that changes nothing locks the row.
    const stored = await product
      .set((row) => ({ stock: row.ref("stock") }))
      .returning("stock")
      .executeTakeFirst();
    if (!stored) return refuse("notFound");
    if (shown !== undefined && stored.stock !== shown && stored.stock !== stock) {
      return {
        ...stockConflict(shown, stored.stock),
        field: names.stock,
        resend: { [names.shown]: String(stored.stock ?? "") },
      };
    }
    await product.set({ stock }).execute();
    return done;
  });
}

function stockConflict(shown: number | null, available: number | null): Refusal {
  if (available === null) return refuse("editConflictUnquoted");
  return shown !== null && available < shown
    ? refuse("stockSold", { details: { howMany: shown - available, available } })
    : refuse("editConflict", { details: { other: String(available) } });
}

/** Several counts, saved together or not at all. A product that was deleted meanwhile does not cost the others theirs. */
export function countStocks(
  counts: { productId: number; stock: number | null; shown: number | null }[],
): Promise<Result> {
  return transaction(async () => {
    const conflicts: Refusal[] = [];
    for (const { productId, stock, shown } of inLockOrder(counts)) {
      const counted = await countStock(productId, stock, shown, stockFieldsOf(productId));
      if (!counted.ok && counted.code !== "notFound") conflicts.push(counted);
    }
    return refuseAll(conflicts);
  });
}
