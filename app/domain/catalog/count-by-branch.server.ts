import { db, transaction } from "~/.server/platform/db/database";
import type { Refusal, Result } from "~/domain/shared/result";
import { done, refuseAll } from "~/domain/shared/result";
import { branchCounts, setBranchStock, sumBranchStock } from "./branch-stock.server";
import { lockVariants, stockConflict } from "./stock.server";

export interface BranchRecount {
  branchId: number;
  stock: number;
  /** The figure that the page held, and the form's two fields. */
  shown: number | null;
  names: { stock: string; shown: string };
}

/** Sets branches' counts as `countStock` sets the shop's. The first of them makes the variant one that is counted by branch. */
export function countByBranch(variantId: number, recounts: BranchRecount[]): Promise<Result> {
  return transaction(async () => {
    await lockVariants([variantId]);
    const counts = await branchCounts([variantId]);
    const conflicts: Refusal[] = [];
    for (const { branchId, stock, shown, names } of recounts.filter((recount) => recount.stock !== recount.shown)) {
      const stored = counts.find((count) => count.branchId === branchId)?.stock ?? null;
      if (stored === shown || stored === stock) await setBranchStock({ variantId, branchId, stock });
      else
        conflicts.push({
          ...stockConflict(shown, stored),
          field: names.stock,
          resend: { [names.shown]: String(stored ?? "") },
        });
    }
    await sumBranchStock(variantId);
    return refuseAll(conflicts);
  });
}

/** The branches' sum becomes the shop's one count. */
export function stopCountingByBranch(variantId: number): Promise<Result> {
  return transaction(async () => {
    await lockVariants([variantId]);
    await db().deleteFrom("branchStock").where("variantId", "=", variantId).execute();
    return done;
  });
}
