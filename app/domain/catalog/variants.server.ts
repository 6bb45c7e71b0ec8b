import type { Selectable } from "kysely";
import { db } from "~/.server/platform/db/database";
import type { Tables } from "~/.server/platform/db/tables";
import { readBilingual } from "~/.server/platform/db/values";
import type { Bilingual } from "~/i18n/locale";
import { variantTitle } from "./product";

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

/** Hidden or not, named with its product. */
export async function findVariant(id: number): Promise<{ name: Bilingual; stock: number | null } | undefined> {
  const row = await db()
    .selectFrom("variants")
    .innerJoin("products", "products.id", "variants.productId")
    .select([
      "stock",
      "products.nameEn",
      "products.nameAr",
      "variants.nameEn as variantEn",
      "variants.nameAr as variantAr",
    ])
    .where("variants.id", "=", id)
    .executeTakeFirst();
  return row && { name: variantTitle(readBilingual(row, "name"), readBilingual(row, "variant")), stock: row.stock };
}
