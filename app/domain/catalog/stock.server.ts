import { config } from "~/.server/platform/config";
import { db, transaction } from "~/.server/platform/db/database";
import { inBatches } from "~/domain/shared/batches";
import type { Refusal } from "~/domain/shared/result";
import { refuseAll } from "~/domain/shared/result";
import { done, type Result, refuse } from "../shared/result";
import { branchCounts, changeBranchStock } from "./branch-stock.server";
import { stockFieldsOf } from "./schemas";

export interface StockChange {
  variantId: number;
  quantity: number;
  /** Whose count it is, for a variant that is counted by branch. */
  branchId?: number | null;
}

/** Rows are always locked in id order, so two orders can never each wait for the other. */
export function inLockOrder<Change extends { variantId: number }>(changes: Change[]): Change[] {
  return changes.toSorted((a, b) => a.variantId - b.variantId);
}

/** Takes from a counted stock. False when too little is left, and the caller must then roll back. */
export async function takeStock({ variantId, quantity, branchId }: StockChange): Promise<boolean> {
  const { numUpdatedRows } = await db()
    .updateTable("variants")
    .set((row) => ({ stock: row("stock", "-", quantity) }))
    .where("id", "=", variantId)
    .where((row) => row.or([row("stock", "is", null), row("stock", ">=", quantity)]))
    .executeTakeFirst();
  return numUpdatedRows > 0 && changeBranchStock(variantId, branchId, -quantity);
}

export async function returnStock({ variantId, quantity, branchId }: StockChange): Promise<void> {
  await db()
    .updateTable("variants")
    .set((row) => ({ stock: row("stock", "+", quantity) }))
    .where("id", "=", variantId)
    .execute();
  await changeBranchStock(variantId, branchId, quantity);
}

/**
 * Sets a stock that someone has counted; null is unlimited. `shown` is the figure that their page held. When they left
 * it as it was, nothing is written. When it has moved since, they are told, so that no sale is undone unawares.
 */
export function countStock(
  variantId: number,
  stock: number | null,
  shown: number | null | undefined,
  names = { stock: "stock", shown: "stockShown" },
): Promise<Result> {
  if (stock === (shown ?? null)) return Promise.resolve(done);
  return transaction(async () => {
    const variant = db().updateTable("variants").where("id", "=", variantId);
    // An update that changes nothing locks the row.
    const stored = await variant
      .set((row) => ({ stock: row.ref("stock") }))
      .returning("stock")
      .executeTakeFirst();
    if (!stored) return refuse("notFound");
    if ((await branchCounts([variantId])).length > 0) return refuse("stockByBranch", { field: names.stock });
    if (shown !== undefined && stored.stock !== shown && stored.stock !== stock) {
      return {
        ...stockConflict(shown, stored.stock),
        field: names.stock,
        resend: { [names.shown]: String(stored.stock ?? "") },
      };
    }
    await variant.set({ stock }).execute();
    return done;
  });
}

export function stockConflict(shown: number | null, available: number | null): Refusal {
  if (available === null) return refuse("editConflictUnquoted");
  return shown !== null && available < shown
    ? refuse("stockSold", { details: { howMany: shown - available, available } })
    : refuse("editConflict", { details: { other: String(available) } });
}

/** Several counts, saved together or not at all. A variant that was deleted meanwhile does not cost the others theirs. */
export function countStocks(
  counts: { variantId: number; stock: number | null; shown: number | null }[],
): Promise<Result> {
  return transaction(async () => {
    const conflicts: Refusal[] = [];
    for (const { variantId, stock, shown } of inLockOrder(counts)) {
      const counted = await countStock(variantId, stock, shown, stockFieldsOf(variantId));
      if (!counted.ok && counted.code !== "notFound") conflicts.push(counted);
    }
    return refuseAll(conflicts);
  });
}

/** Holds variants still for a change to many of them. On SQLite the transaction already excludes every other writer. */
export async function lockVariants(ids: number[]): Promise<void> {
  if (!config().DATABASE_URL) return;
  for (const batch of inBatches(ids.toSorted((a, b) => a - b))) {
    // The weaker lock lets shoppers go on adding them to their carts.
    await db().selectFrom("variants").select("id").where("id", "in", batch).orderBy("id").forNoKeyUpdate().execute();
  }
}
