import type { Selectable } from "kysely";
import { db } from "~/.server/platform/db/database";
import type { Tables } from "~/.server/platform/db/tables";
import { groupBy } from "~/domain/shared/batches";

// A variant's own row is always locked first, and that guards its branches' rows.

export type BranchCount = Selectable<Tables["branchStock"]>;

/** A variant that has none is counted for the whole shop. */
export async function branchCounts(variantIds: number[]): Promise<BranchCount[]> {
  if (variantIds.length === 0) return [];
  return db().selectFrom("branchStock").selectAll().where("variantId", "in", variantIds).orderBy("branchId").execute();
}

/** What one branch has of those of these variants that are counted by branch. */
export async function stockAtBranch(variantIds: number[], branchId: number | null): Promise<Map<number, number>> {
  const byVariant = groupBy(await branchCounts(variantIds), ({ variantId }) => variantId);
  return new Map(
    [...byVariant].map(([variantId, counts]) => [
      variantId,
      counts.find((count) => count.branchId === branchId)?.stock ?? 0,
    ]),
  );
}

/** False when the branch has too few. Goods that belong to no branch go back to the first. */
export async function changeBranchStock(
  variantId: number,
  wanted: number | null | undefined,
  change: number,
): Promise<boolean> {
  const counts = await branchCounts([variantId]);
  if (!counts[0]) return true;
  const branchId = wanted ?? counts[0].branchId;
  const stock = (counts.find((count) => count.branchId === branchId)?.stock ?? 0) + change;
  if (stock >= 0) await setBranchStock({ variantId, branchId, stock });
  return stock >= 0;
}

export async function setBranchStock(count: BranchCount): Promise<void> {
  await db()
    .insertInto("branchStock")
    .values(count)
    .onConflict((conflict) => conflict.columns(["variantId", "branchId"]).doUpdateSet({ stock: count.stock }))
    .execute();
}

/** Sets the stock of variants that are counted by branch, or of one of them, to their branches' sum. */
export async function sumBranchStock(variantId?: number): Promise<void> {
  const counted = db().selectFrom("branchStock").select("variantId");
  await db()
    .updateTable("variants")
    .set((variant) => ({
      stock: variant
        .selectFrom("branchStock")
        .select(({ fn }) => fn.sum<number>("branchStock.stock").as("sum"))
        .whereRef("variantId", "=", "variants.id"),
    }))
    .where("id", "in", variantId === undefined ? counted : counted.where("variantId", "=", variantId))
    .execute();
}
