import { addonGroupsOfProduct } from "~/domain/addons/addons.server";
import { findSellable } from "~/domain/catalog/products.server";
import { type Cart, type CartLine, type NewCartLine, quantityOf, stockRefusal } from "../cart/cart";
import { cartLines, cartOf } from "../cart/cart.server";
import { checkChoice } from "../cart/write-line.server";
import { listCardDesigns } from "../content/showcase.server";
import { couponByCode, couponOnCart } from "../coupons/coupons.server";
import type { Personalization, PersonalizationChoice } from "../personalization/personalization";
import { ok, type Result, refuse } from "../shared/result";
import { findUpload } from "../uploads/uploads.server";

/** What is being ordered. With neither, it is the cart as it stands. */
export interface Goods {
  /** Ordered in place of the cart, which is then left alone, coupon and all. */
  items?: NewCartLine[];
  /** Used in place of the cart's coupon. */
  couponCode?: string;
}

/** The goods as a cart, so that one checkout serves them all. An item at fault is named as `items.0.productId`. */
export async function gatherGoods(customerId: number, { items, couponCode }: Goods): Promise<Result<Cart>> {
  const lines = items ? await linesOf(customerId, items) : ok(await cartLines(customerId));
  if (!lines.ok) return lines;
  if (couponCode === undefined) return ok(cartOf(lines.value, items ? undefined : await couponOnCart(customerId)));

  const cart = cartOf(lines.value, await couponByCode(customerId, couponCode));
  const refusal = cart.coupon ? cart.coupon.refusal : refuse("couponUnknown");
  return refusal ? { ...refusal, field: "couponCode" } : ok(cart);
}

async function linesOf(customerId: number, items: NewCartLine[]): Promise<Result<CartLine[]>> {
  const lines: CartLine[] = [];
  for (const [index, item] of items.entries()) {
    const line = await lineOf(customerId, item);
    if (!line.ok) return { ...line, field: `items.${index}.${line.field}` };
    lines.push({ ...line.value, id: index });
  }
  for (const line of lines) {
    const shortage = stockRefusal(line, quantityOf(line.variantId, lines));
    if (shortage) return { ...shortage, field: `items.${line.id}.quantity` };
  }
  return ok(lines);
}

async function lineOf(customerId: number, item: NewCartLine): Promise<Result<Omit<CartLine, "id">>> {
  const { productId, variantId, quantity, personalization = {}, addons = [] } = item;
  const sellable = await findSellable(productId, variantId);
  if (!sellable.ok) return { ...sellable, field: sellable.field ?? "productId" };
  const checked = await checkChoice(customerId, productId, item);
  if (!checked.ok) return { ...checked, field: checked.field ?? "addons" };

  const offered = (await addonGroupsOfProduct(productId)).flatMap((group) => group.addons);
  return ok({
    ...sellable.value,
    quantity,
    isEditable: true,
    personalization: await showChoice(customerId, personalization),
    addons: addons.flatMap((chosen) =>
      offered.filter(({ id }) => id === chosen.addonId).map(({ name, price }) => ({ ...chosen, name, price })),
    ),
  });
}

async function showChoice(customerId: number, choice: PersonalizationChoice): Promise<Personalization> {
  const { cardDesignId, videoId, ...plain } = choice;
  const designs = cardDesignId === undefined || plain.cardPictureId ? [] : await listCardDesigns();
  const video = videoId === undefined ? undefined : await findUpload(customerId, videoId);
  return {
    ...plain,
    cardDesign: designs.find(({ id }) => id === cardDesignId),
    video: video && { id: video.id, hasThumbnail: video.hasThumbnail === 1 },
  };
}
