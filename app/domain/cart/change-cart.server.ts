import { db, transaction } from "~/.server/db/database";
import { findProduct } from "../catalog/products.server";
import { lockCustomer } from "../customers/lock.server";
import { LIMITS } from "../limits";
import { done, ok, type Result, refuse } from "../result";
import { quantityOf, stockRefusal } from "./cart";
import { cartLines } from "./cart.server";
import type { NewCartLine } from "./schemas";

/** Runs a change with the cart locked, so that it cannot land in the middle of a checkout. */
export function changeCart<T>(customerId: number, change: () => Promise<T>): Promise<T> {
  return transaction(async () => {
    await lockCustomer(customerId);
    return change();
  });
}

/** Adds a line, or raises the quantity of one just like it. Returns the line's id. */
export function addToCart(customerId: number, { productId, quantity }: NewCartLine): Promise<Result<number>> {
  return changeCart(customerId, async () => {
    const product = await findProduct(productId);
    if (!product) return refuse("productUnavailable");
    const lines = await cartLines(customerId);
    const shortage = stockRefusal(product, quantityOf(productId, lines) + quantity);
    if (shortage) return { ...shortage, field: "quantity" };

    const twin = lines.find((line) => line.productId === productId);
    if (twin) {
      if (twin.quantity + quantity > LIMITS.quantity) return refuse("quantityInCart", { field: "quantity" });
      await writeQuantity(twin.id, twin.quantity + quantity);
      return ok(twin.id);
    }
    if (lines.length >= LIMITS.cartLines) return refuse("cartFull");
    const { id } = await db()
      .insertInto("cartLines")
      .values({ customerId, productId, quantity })
      .returning("id")
      .executeTakeFirstOrThrow();
    return ok(id);
  });
}

export function setQuantity(customerId: number, lineId: number, quantity: number): Promise<Result> {
  return changeCart(customerId, async () => {
    const lines = await cartLines(customerId);
    const line = lines.find(({ id }) => id === lineId);
    if (!line) return refuse("lineGone");
    // Going down is always allowed, so that a shopper can step towards what is left.
    const increase = quantity - line.quantity;
    const shortage = increase > 0 && stockRefusal(line, quantityOf(line.productId, lines) + increase);
    if (shortage) return { ...shortage, field: "quantity" };
    await writeQuantity(lineId, quantity);
    return done;
  });
}

export function removeLine(customerId: number, lineId: number): Promise<Result<undefined, "lineGone">> {
  return changeCart(customerId, async () => {
    const { numDeletedRows } = await db()
      .deleteFrom("cartLines")
      .where("customerId", "=", customerId)
      .where("id", "=", lineId)
      .executeTakeFirst();
    return numDeletedRows > 0 ? done : refuse("lineGone");
  });
}

/** Removes every line, and the coupon. */
export function clearCart(customerId: number): Promise<void> {
  return changeCart(customerId, async () => {
    await db().deleteFrom("cartLines").where("customerId", "=", customerId).execute();
    await setCartCoupon(customerId, null);
  });
}

export function setCartCoupon(customerId: number, couponId: number | null): Promise<void> {
  return changeCart(customerId, async () => {
    await db().updateTable("carts").set({ couponId }).where("customerId", "=", customerId).execute();
  });
}

async function writeQuantity(lineId: number, quantity: number): Promise<void> {
  await db().updateTable("cartLines").set({ quantity }).where("id", "=", lineId).execute();
}
