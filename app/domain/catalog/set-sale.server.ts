import { sql } from "kysely";
import { db, transaction } from "~/.server/platform/db/database";
import type { Result } from "~/domain/shared/result";
import { done, refuse } from "~/domain/shared/result";
import { dayOf } from "~/domain/shared/time";
import type { Pricing } from "./price";
import { NO_SALE } from "./price";
import { lockVariants } from "./stock.server";

/** Whose prices change: a whole category, or some products. */
export type SaleTarget = { categoryId: number } | { productIds: number[] } | "everything";

export type Sale = { percent: number } & Pick<Pricing, "saleStarts" | "saleEnds">;

/** Takes a percentage off the regular price of every variant, in place of any sale that it had. Null ends their sales. */
export function setSale(target: SaleTarget, sale: Sale | null): Promise<Result> {
  return transaction(async () => {
    if (sale?.saleEnds && sale.saleEnds < dayOf(new Date())) return refuse("saleOver", { field: "saleEnds" });
    if (target !== "everything" && "productIds" in target && target.productIds.length === 0)
      return refuse("saleHasNoProducts", { field: "target" });
    let targeted = db()
      .selectFrom("variants")
      .innerJoin("products", "products.id", "variants.productId")
      .select("variants.id");
    if (target !== "everything")
      targeted =
        "categoryId" in target
          ? targeted.where("categoryId", "=", target.categoryId)
          : targeted.where("products.id", "in", target.productIds);
    const ids = (await targeted.execute()).map(({ id }) => id);
    if (ids.length === 0) return refuse("saleHasNoProducts", { field: "target" });

    await lockVariants(ids);
    // Rounded half up. The product of the two can pass what PostgreSQL's integer holds.
    const change = sale && {
      salePrice: sql<number>`(cast(price as bigint) * ${sql.lit(100 - sale.percent)} + 50) / 100`,
      saleStarts: sale.saleStarts,
      saleEnds: sale.saleEnds,
    };
    await db()
      .updateTable("variants")
      .set(change ?? NO_SALE)
      .where("id", "in", targeted)
      .execute();
    return done;
  });
}
