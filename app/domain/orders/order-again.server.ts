import { refuse } from "~/domain/shared/result";
import { addToCart } from "../cart/write-line.server";
import { toChoice } from "../personalization/personalization";

import type { Refusal } from "../shared/result";
import type { Order } from "./order";

/** Puts the order's lines back in the cart as they were, at today's prices. Returns why any were left out. */
export async function orderAgain(customerId: number, { lines }: Order): Promise<Refusal[]> {
  const leftOut: Refusal[] = [];
  for (const { productId, variantId, quantity, name, addons, personalization } of lines) {
    if (productId === null || variantId === null) {
      leftOut.push(refuse("productWithdrawn", { details: { product: name } }));
      continue;
    }
    const line = { productId, variantId, quantity, addons, personalization: toChoice(personalization) };
    const added = await addToCart(customerId, line);
    if (!added.ok)
      leftOut.push({ ok: false, code: codeNamingProduct(added), details: { product: name, ...added.details } });
  }
  return leftOut;
}

/** Away from the product's own page, the message has to name it. */
function codeNamingProduct({ code }: Refusal): Refusal["code"] {
  if (code === "productUnavailable" || code === "variantUnavailable") return "productWithdrawn";
  return ["addonUnavailable", "invalidChoice", "uploadGone"].includes(code) ? "extrasWithdrawn" : code;
}
