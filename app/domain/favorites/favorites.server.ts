import { db, transaction } from "~/.server/db/database";
import type { Product } from "../catalog/product";
import { findProduct, findProducts, onSale } from "../catalog/products.server";
import { done, type Result, refuse } from "../result";

/** Newest first. A product taken off sale drops out, and returns with it. */
export async function favoriteProductIds(customerId: number): Promise<number[]> {
  const rows = await onSale()
    .innerJoin("favorites", "favorites.productId", "products.id")
    .select("products.id")
    .where("favorites.customerId", "=", customerId)
    .orderBy("favorites.id", "desc")
    .execute();
  return rows.map(({ id }) => id);
}

export async function listFavorites(customerId: number): Promise<Product[]> {
  const ids = await favoriteProductIds(customerId);
  const products = new Map((await findProducts(ids)).map((product) => [product.id, product]));
  return ids.flatMap((id) => products.get(id) ?? []);
}

export function setFavorite(
  customerId: number,
  productId: number,
  favorite: boolean,
): Promise<Result<undefined, "productUnavailable">> {
  return transaction(async () => {
    if (!favorite) {
      await db()
        .deleteFrom("favorites")
        .where("customerId", "=", customerId)
        .where("productId", "=", productId)
        .execute();
      return done;
    }
    if (!(await findProduct(productId))) return refuse("productUnavailable");
    await db()
      .insertInto("favorites")
      .values({ customerId, productId })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return done;
  });
}

export async function clearFavorites(customerId: number): Promise<void> {
  await transaction(() => db().deleteFrom("favorites").where("customerId", "=", customerId).execute());
}
