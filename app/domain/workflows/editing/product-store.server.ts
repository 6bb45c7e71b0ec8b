import type { Selectable } from "kysely";
import { db } from "~/.server/platform/db/database";
import { type Page, pageOf } from "~/.server/platform/db/pages";
import type { Tables } from "~/.server/platform/db/tables";
import { flag, instant, readBilingual } from "~/.server/platform/db/values";
import { listCategories } from "~/domain/catalog/collections.server";
import { coloursIn, coloursText } from "~/domain/catalog/colours";
import { morePicturesOf } from "~/domain/catalog/products.server";
import { searchWords, stemsOf } from "~/domain/catalog/search-words";
import type { VariantRow } from "~/domain/catalog/variants.server";
import { variantsOf } from "~/domain/catalog/variants.server";
import { setPictures, textColumns } from "~/domain/catalog/write-product.server";
import type { PictureKey } from "~/domain/media/pictures";
import { groupBy } from "~/domain/shared/batches";
import type { Result } from "~/domain/shared/result";
import { done } from "~/domain/shared/result";
import { cleanLine } from "~/domain/shared/text";
import { containsText } from "~/domain/shared/text-search.server";
import type { FieldsOf } from "./form";
import { PICTURE_FIELDS, type productForm } from "./product-forms";
import type { Store, Stored } from "./store.server";
import { ROWS_PER_PAGE, tableStore } from "./store.server";
import { saveSelling, sellingOf } from "./variant-store.server";

type Fields = FieldsOf<typeof productForm>;
type ProductRow = Selectable<Tables["products"]>;

/** With one removed, those after it move up. One that is given another's place goes past it. */
function picturesOf(values: Fields): PictureKey[] {
  const placed = PICTURE_FIELDS.flatMap((field, index) => {
    const [key, place] = [values[field], values[`${field}Place`] ?? index + 1];
    return key ? { key, rank: place + Math.sign(place - index - 1) / 2 } : [];
  });
  return placed.sort((a, b) => a.rank - b.rank).map(({ key }) => key);
}

/** All of a product that a list shows. `morePictures` follow its first. */
function listed(row: ProductRow, variants: VariantRow[], morePictures: PictureKey[] = []): Stored<Fields> {
  const [usual] = variants;
  if (!usual) throw new Error(`Product ${row.id} has no variant`);
  const keys = [row.picture, ...morePictures];
  const pictures = PICTURE_FIELDS.flatMap((field, index) => [
    [field, keys[index] ?? null],
    [`${field}Place`, keys[index] ? index + 1 : null],
  ]);
  return {
    ...row,
    ...sellingOf(usual),
    ...Object.fromEntries(pictures),
    variantCount: variants.length,
    colours: coloursIn(row.colours),
    occasionIds: [],
    addonGroupIds: [],
    hasNoAddons: 0,
  };
}

async function whole(row: ProductRow): Promise<Fields> {
  const occasions = await db().selectFrom("productOccasions").selectAll().where("productId", "=", row.id).execute();
  const groups = await db().selectFrom("productAddonGroups").selectAll().where("productId", "=", row.id).execute();
  return {
    ...listed(row, await variantsOf([row.id]), await morePicturesOf(row.id)),
    occasionIds: occasions.map(({ occasionId }) => occasionId),
    addonGroupIds: groups.map(({ groupId }) => groupId),
    hasNoAddons: flag(row.hasOwnAddons === 1 && groups.length === 0),
  };
}

async function saveParts(productId: number, values: Fields): Promise<Result> {
  for (const table of ["productOccasions", "productAddonGroups"] as const)
    await db().deleteFrom(table).where("productId", "=", productId).execute();
  for (const occasionId of values.occasionIds)
    await db().insertInto("productOccasions").values({ productId, occasionId }).execute();
  for (const groupId of values.hasNoAddons ? [] : values.addonGroupIds)
    await db().insertInto("productAddonGroups").values({ productId, groupId }).execute();
  await setPictures(productId, picturesOf(values));

  const [usual] = await variantsOf([productId]);
  // A page that showed several variants showed none of these fields.
  if (usual && Number(values.variantCount) > 1) return done;
  const saved = await saveSelling(productId, usual?.id, values);
  return saved.ok ? done : saved;
}

/** `isNew` rows get what is written only once. */
function storeFor(isNew: boolean): Store<Fields> {
  return tableStore<"products", Fields>("products", {
    order: [],
    unique: "sku",
    toRow: (values) => ({
      ...textColumns({
        name: readBilingual(values, "name"),
        description: { en: values.descriptionEn ?? "", ar: values.descriptionAr ?? "" },
      }),
      categoryId: values.categoryId,
      preparationMinutes: values.preparationMinutes ?? 0,
      colours: coloursText(values.colours),
      hasOwnAddons: flag(values.hasNoAddons === 1 || values.addonGroupIds.length > 0),
      bestSeller: values.bestSeller,
      freshPick: values.freshPick,
      hidden: values.hidden,
      ...((isNew ? { createdAt: instant() } : {}) as Pick<ProductRow, "createdAt">),
    }),
    fromRow: whole,
    afterSave: saveParts,
  });
}

export type ProductWithVariants = ProductRow & { variants: VariantRow[]; isCategoryHidden: boolean };

/** By name or SKU, hidden ones too; the newest first. */
export async function searchAllProducts(page: number, search: string): Promise<Page<ProductWithVariants>> {
  const bySku = db()
    .selectFrom("variants")
    .select("productId")
    .where(containsText("sku", cleanLine(search)));
  const matching = db()
    .selectFrom("products")
    .selectAll()
    .where((product) => {
      const words = (searchWords(search) ?? []).map((word) =>
        product.or(stemsOf(word).map((stem) => containsText("searchName", stem))),
      );
      return product.or([product("id", "in", bySku), ...(words.length > 0 ? [product.and(words)] : [])]);
    });
  const found = await pageOf(matching.orderBy("id", "desc"), page, ROWS_PER_PAGE);
  const variants = groupBy(await variantsOf(found.rows.map(({ id }) => id)), ({ productId }) => productId);
  const shownCategories = new Set((await listCategories()).map(({ id }) => id));
  return {
    ...found,
    rows: found.rows.map((row) => ({
      ...row,
      variants: variants.get(row.id) ?? [],
      isCategoryHidden: !shownCategories.has(row.categoryId),
    })),
  };
}

export const productStore: Store<Fields> = {
  ...storeFor(false),
  isSearchable: true,
  save: (values, id) => storeFor(id === undefined).save(values, id),
  async page(page, search) {
    const found = await searchAllProducts(page, search);
    // One variant's stock would be taken for them all.
    const rows = found.rows.map((row) => ({
      ...listed(row, row.variants),
      ...(row.variants.length > 1 ? { stock: null } : { variantCount: null }),
    }));
    return { ...found, rows };
  },
};
