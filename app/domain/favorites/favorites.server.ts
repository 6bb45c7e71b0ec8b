import { db, transaction } from "~/.server/platform/db/database";
import type { Product } from "../catalog/product";
import { findProduct, findProducts, visibleProducts } from "../catalog/products.server";
import { lockCustomer } from "../customers/lock.server";
import { done, ok, type Result, refuse } from "../shared/result";

export interface Favorite {
  id: number;
  product: Product;
}

/** Newest first. A product that is hidden drops out, and returns with it. */
function favoriteRows(customerId: number): Promise<{ id: number; productId: number }[]> {
  return visibleProducts()
    .innerJoin("favorites", "favorites.productId", "products.id")
    .select(["favorites.id", "favorites.productId"])
    .where("favorites.customerId", "=", customerId)
    .orderBy("favorites.id", "desc")
    .execute();
}

export async function favoriteProductIds(customerId: number): Promise<number[]> {
  return (await favoriteRows(customerId)).map(({ productId }) => productId);
}

export async function favoritesOf(customerId: number): Promise<Favorite[]> {
  const rows = await favoriteRows(customerId);
  const found = await findProducts(rows.map(({ productId }) => productId));
  const products = new Map(found.map((product) => [product.id, product]));
  return rows.flatMap(({ id, productId }) => {
    const product = products.get(productId);
    return product ? { id, product } : [];
  });
}

export async function listFavorites(customerId: number): Promise<Product[]> {
  return (await favoritesOf(customerId)).map(({ product }) => product);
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

/** Returns the favourite that this made, or nothing when it removed one. */
export function toggleFavorite(customerId: number, productId: number): Promise<Result<Favorite | undefined>> {
  return transaction(async () => {
    await lockCustomer(customerId);
    const wasFavorite = (await favoriteProductIds(customerId)).includes(productId);
    const changed = await setFavorite(customerId, productId, !wasFavorite);
    return changed.ok ? ok((await favoritesOf(customerId)).find(({ product }) => product.id === productId)) : changed;
  });
}

export async function removeFavorite(customerId: number, id: number): Promise<Result<undefined, "notFound">> {
  const { numDeletedRows } = await transaction(() =>
    db().deleteFrom("favorites").where("customerId", "=", customerId).where("id", "=", id).executeTakeFirst(),
  );
  return numDeletedRows > 0 ? done : refuse("notFound");
}

export async function clearFavorites(customerId: number): Promise<void> {
  await transaction(() => db().deleteFrom("favorites").where("customerId", "=", customerId).execute());
}
