import { db, transaction } from "~/.server/platform/db/database";
import { lockCustomer } from "../customers/lock.server";
import { done, type Result, refuse } from "../shared/result";
import { quantityOf, stockRefusal } from "./cart";
import { cartLines } from "./cart.server";

/** Runs a change with the cart locked, so that it cannot land in the middle of a checkout. */
export function changeCart<T>(customerId: number, change: () => Promise<T>): Promise<T> {
  return transaction(async () => {
    await lockCustomer(customerId);
    return change();
  });
}

export function setQuantity(customerId: number, lineId: number, quantity: number): Promise<Result> {
  return changeCart(customerId, async () => {
    const lines = await cartLines(customerId);
    const line = lines.find(({ id }) => id === lineId);
    if (!line) return refuse("lineGone");
    // Going down is always allowed, so that a shopper can step towards what is left.
    const increase = quantity - line.quantity;
    const shortage = increase > 0 && stockRefusal(line, quantityOf(line.variantId, lines) + increase);
    if (shortage) return { ...shortage, field: "quantity" };
    await db().updateTable("cartLines").set({ quantity }).where("id", "=", lineId).execute();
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
