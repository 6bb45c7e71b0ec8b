import { db } from "~/.server/platform/db/database";
import { readBilingual } from "~/.server/platform/db/values";
import type { Bilingual } from "~/i18n/locale";
import { visibleRows } from "../shared/curated.server";
import type { Category, Occasion } from "./product";

export async function listCategories(): Promise<Category[]> {
  const rows = await visibleRows("categories");
  return rows.map((row) => ({ id: row.id, name: readBilingual(row, "name") }));
}

export async function listOccasions(): Promise<Occasion[]> {
  const rows = await visibleRows("occasions");
  return rows.map((row) => ({ id: row.id, name: readBilingual(row, "name"), picture: row.picture }));
}

/** The names of the occasions that any of these products is for. */
export async function occasionsOfProducts(productIds: number[]): Promise<Bilingual[]> {
  const linked = db().selectFrom("productOccasions").select("occasionId").where("productId", "in", productIds);
  const rows = await db()
    .selectFrom("occasions")
    .select(["nameEn", "nameAr"])
    .where("id", "in", linked)
    .where("hidden", "=", 0)
    .execute();
  return rows.map((row) => readBilingual(row, "name"));
}
