import { db } from "~/.server/platform/db/database";
import { type Page, positionIn } from "~/.server/platform/db/pages";
import { ROWS_PER_PAGE } from "./store.server";
export interface Untranslated {
  /** Its page in the back office. */
  path: string;
  name: string;
  part: "name" | "description" | "variant" | "category" | "occasion";
}

/** "XL" and "12" are the same in any language. */
const HAS_WORD = /\p{L}{3}/u;

/** What shows one text in both languages, as an import leaves it. */
export async function untranslatedPage(page: number): Promise<Page<Untranslated>> {
  const found: Untranslated[] = [];
  for (const [table, part] of [
    ["categories", "category"],
    ["occasions", "occasion"],
  ] as const) {
    const rows = await db()
      .selectFrom(table)
      .select(["id", "nameEn"])
      .whereRef("nameEn", "=", "nameAr")
      .orderBy("id")
      .execute();
    for (const { id, nameEn } of rows) found.push({ path: `/admin/${table}/${id}`, name: nameEn, part });
  }

  const products = await db()
    .selectFrom("products")
    .select(["id", "nameEn", "nameAr"])
    .where((row) =>
      row.or([
        row("nameEn", "=", row.ref("nameAr")),
        row("descriptionEn", "=", row.ref("descriptionAr")).and("descriptionEn", "!=", ""),
      ]),
    )
    .orderBy("id")
    .execute();
  for (const { id, nameEn, nameAr } of products)
    found.push({ path: `/admin/products/${id}`, name: nameEn, part: nameEn === nameAr ? "name" : "description" });

  const variants = await db()
    .selectFrom("variants")
    .innerJoin("products", "products.id", "variants.productId")
    .select(["variants.id", "productId", "variants.nameEn", "products.nameEn as productName"])
    .whereRef("variants.nameEn", "=", "variants.nameAr")
    .where("variants.nameEn", "!=", "")
    .orderBy("variants.id")
    .execute();
  for (const { id, productId, nameEn, productName } of variants.filter((variant) => HAS_WORD.test(variant.nameEn)))
    found.push({
      path: `/admin/products/${productId}/variants/${id}`,
      name: `${productName} – ${nameEn}`,
      part: "variant",
    });
  const { skipped, ...position } = positionIn(found.length, page, ROWS_PER_PAGE);
  return { ...position, rows: found.slice(skipped, skipped + ROWS_PER_PAGE) };
}
