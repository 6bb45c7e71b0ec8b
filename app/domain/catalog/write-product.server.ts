import { db, transaction } from "~/.server/platform/db/database";
import type { BilingualColumns } from "~/.server/platform/db/tables/columns";
import { bilingualColumns, flag } from "~/.server/platform/db/values";
import { foldForSearch } from "~/domain/shared/text";
import type { Bilingual } from "~/i18n/locale";
import type { PictureKey } from "../media/pictures";
import type { Halalas } from "../shared/money";

type TextColumns = BilingualColumns<"name" | "description"> & Record<"searchName" | "searchText", string>;

export interface NewProduct {
  sku: string;
  categoryId: number;
  occasionIds: number[];
  name: Bilingual;
  description: Bilingual;
  price: Halalas;
  stock?: number;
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
        sku: product.sku,
        categoryId: product.categoryId,
        ...textColumns(product),
        price: product.price,
        stock: product.stock,
        preparationMinutes: product.preparationMinutes,
        picture: product.picture,
        bestSeller: flag(product.bestSeller),
        freshPick: flag(product.freshPick),
        createdAt: (product.createdAt ?? new Date()).toISOString(),
      })
      .returning("id")
      .executeTakeFirstOrThrow();
    for (const occasionId of product.occasionIds) {
      await db().insertInto("productOccasions").values({ productId: id, occasionId }).execute();
    }
    return id;
  });
}
