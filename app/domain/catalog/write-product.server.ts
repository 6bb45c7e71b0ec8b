import { db, transaction } from "~/.server/db/database";
import type { BilingualColumns } from "~/.server/db/tables/columns";
import { bilingualColumns, flag } from "~/.server/db/values";
import type { PictureKey } from "../media/pictures";
import type { Halalas } from "../money/halalas";
import type { Bilingual } from "../text/locale";
import { foldForSearch } from "./search-words";

type WordColumns = BilingualColumns<"name" | "description"> & Record<"searchName" | "searchText", string>;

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

/** The columns that hold a product's words, with the folded copies that search reads. */
export function wordColumns({ name, description }: Pick<NewProduct, "name" | "description">): WordColumns {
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
        ...wordColumns(product),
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
