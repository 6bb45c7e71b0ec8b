import type { Selectable } from "kysely";
import { db } from "~/.server/platform/db/database";
import type { Tables } from "~/.server/platform/db/tables";

export type VariantRow = Selectable<Tables["variants"]>;

/** For the back office: hidden ones too, after the others. So each product's first is its default. */
export async function variantsOf(productIds: number[]): Promise<VariantRow[]> {
  if (productIds.length === 0) return [];
  return db()
    .selectFrom("variants")
    .selectAll()
    .where("productId", "in", productIds)
    .orderBy("hidden")
    .orderBy("position")
    .orderBy("id")
    .execute();
}
