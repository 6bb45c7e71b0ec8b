import { addToCart } from "../cart/change-cart.server";
import type { Refusal } from "../result";
import type { Order } from "./order";

/** Puts the order's lines back in the cart at today's prices. Returns why any were left out. */
export async function orderAgain(customerId: number, { lines }: Order): Promise<Refusal[]> {
  const leftOut: Refusal[] = [];
  for (const { productId, quantity, name } of lines) {
    const added = await addToCart(customerId, { productId, quantity });
    if (added.ok) continue;
    const code = added.code === "productUnavailable" ? "productWithdrawn" : added.code;
    leftOut.push({ ok: false, code, details: { product: name, ...added.details } });
  }
  return leftOut;
}
