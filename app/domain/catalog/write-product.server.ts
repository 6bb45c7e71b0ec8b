import { db, transaction } from "~/.server/platform/db/database";
import type { BilingualColumns } from "~/.server/platform/db/tables/columns";
import { bilingualColumns, flag, instant } from "~/.server/platform/db/values";
import type { Result } from "~/domain/shared/result";
import { ok, refuse } from "~/domain/shared/result";
import { newSecret } from "~/domain/shared/secrets.server";
import { foldForSearch } from "~/domain/shared/text";
import type { Bilingual } from "~/i18n/locale";
import type { PictureKey } from "../media/pictures";
import type { Halalas } from "../shared/money";
import type { Colour } from "./colours";
import { coloursText } from "./colours";
import type { Pricing } from "./price";
import { morePicturesOf } from "./products.server";
import { variantsOf } from "./variants.server";

type TextColumns = BilingualColumns<"name" | "description"> & Record<"searchName" | "searchText", string>;

export interface NewVariant extends Partial<Pricing> {
  sku: string;
  name?: Bilingual;
  price: Halalas;
  stock?: number;
  picture?: PictureKey;
}

export interface NewProduct {
  categoryId: number;
  occasionIds: number[];
  name: Bilingual;
  description: Bilingual;
  variants: NewVariant[];
  colours?: Colour[];
  preparationMinutes?: number;
  picture?: PictureKey;
  bestSeller?: boolean;
  freshPick?: boolean;
  createdAt?: Date;
}

/** The columns that hold a product's texts, with the folded copies that search reads. */
export function textColumns({ name, description }: Pick<NewProduct, "name" | "description">): TextColumns {
  return {
    ...bilingualColumns("name", name),
    ...bilingualColumns("description", description),
    searchName: foldForSearch(`${name.en} ${name.ar}`),
    searchText: foldForSearch(`${name.en} ${name.ar} ${description.en} ${description.ar}`),
  };
}

export function createProduct(product: NewProduct): Promise<number> {
  return transaction(async () => {
    const { id } = await db()
      .insertInto("products")
      .values({
        categoryId: product.categoryId,
        ...textColumns(product),
        colours: coloursText(product.colours ?? []),
        preparationMinutes: product.preparationMinutes,
        picture: product.picture,
        bestSeller: flag(product.bestSeller),
        freshPick: flag(product.freshPick),
        createdAt: (product.createdAt ?? new Date()).toISOString(),
      })
      .returning("id")
      .executeTakeFirstOrThrow();
    for (const { name = { en: "", ar: "" }, ...variant } of product.variants) {
      await db()
        .insertInto("variants")
        .values({ productId: id, ...bilingualColumns("name", name), ...variant })
        .execute();
    }
    for (const occasionId of product.occasionIds) {
      await db().insertInto("productOccasions").values({ productId: id, occasionId }).execute();
    }
    return id;
  });
}

/** For a variant whose owner gave it none. */
export const newSku = (): string => `P-${newSecret().replace(/[\W_]/g, "").slice(0, 8).toUpperCase()}`;

/** A hidden copy with SKUs of its own, for the owner to edit. Returns its id. */
export function copyProduct(originalId: number): Promise<Result<number, "notFound">> {
  return transaction(async () => {
    const original = await db().selectFrom("products").selectAll().where("id", "=", originalId).executeTakeFirst();
    if (!original) return refuse("notFound");
    const { id: _, ...row } = original;
    const { id: productId } = await db()
      .insertInto("products")
      .values({ ...row, hidden: 1, source: null, createdAt: instant() })
      .returning("id")
      .executeTakeFirstOrThrow();

    for (const { id: _id, ...variant } of await variantsOf([originalId]))
      await db()
        .insertInto("variants")
        .values({ ...variant, productId, sku: newSku() })
        .execute();
    for (const picture of await morePicturesOf(originalId))
      await db().insertInto("productPictures").values({ productId, picture }).execute();
    for (const table of ["productOccasions", "productAddonGroups"] as const) {
      const links = await db().selectFrom(table).selectAll().where("productId", "=", originalId).execute();
      for (const link of links)
        await db()
          .insertInto(table)
          .values({ ...link, productId })
          .execute();
    }
    return ok(productId);
  });
}

/** Sets all of a product's pictures, in order. */
export async function setPictures(productId: number, [first, ...more]: PictureKey[]): Promise<void> {
  await db()
    .updateTable("products")
    .set({ picture: first ?? null })
    .where("id", "=", productId)
    .execute();
  await db().deleteFrom("productPictures").where("productId", "=", productId).execute();
  if (more.length > 0)
    await db()
      .insertInto("productPictures")
      .values(more.map((picture) => ({ productId, picture })))
      .execute();
}
