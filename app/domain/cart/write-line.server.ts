import { isDeepStrictEqual } from "node:util";
import { db } from "~/.server/platform/db/database";
import { addonGroupsOfProduct } from "~/domain/addons/addons.server";
import { findSellable } from "~/domain/catalog/products.server";
import { tallyOnce } from "~/domain/counts/counts.server";
import type { PersonalizationChoice } from "~/domain/personalization/personalization";
import { toChoice } from "../personalization/personalization";
import { checkPersonalization, personalizationColumns } from "../personalization/personalization.server";
import { LIMITS } from "../shared/limits";
import { done, ok, type Result, refuse } from "../shared/result";
import { type CartLine, type LineChoice, type NewCartLine, quantityOf, stockRefusal } from "./cart";
import { cartLines } from "./cart.server";
import { changeCart, setQuantity } from "./change-cart.server";

/** Adds a line, or raises the quantity of one just like it. Returns the line's id. */
export function addToCart(customerId: number, { productId, ...choice }: NewCartLine): Promise<Result<number>> {
  return changeCart(customerId, async () => {
    const sellable = await findSellable(productId, choice.variantId);
    if (!sellable.ok) return sellable;
    const { variantId } = sellable.value;
    const checked = await checkChoice(customerId, productId, choice);
    if (!checked.ok) return checked;

    const { quantity, personalization = {} } = choice;
    const lines = await cartLines(customerId);
    const shortage = stockRefusal(sellable.value, quantityOf(variantId, lines) + quantity);
    if (shortage) return { ...shortage, field: "quantity" };

    // Add-ons are not multiplied by the line's quantity, so lines that have any are never merged.
    const twin = lines.find(
      (line) => line.variantId === variantId && line.addons.length === 0 && isAlike(line, choice),
    );
    if (twin) {
      if (twin.quantity + quantity > LIMITS.quantity) return refuse("quantityInCart", { field: "quantity" });
      const raised = await setQuantity(customerId, twin.id, twin.quantity + quantity);
      return raised.ok ? ok(twin.id) : raised;
    }
    if (lines.length >= LIMITS.cartLines) return refuse("cartFull");
    const { id } = await db()
      .insertInto("cartLines")
      .values({ customerId, productId, variantId, quantity, ...personalizationColumns(personalization) })
      .returning("id")
      .executeTakeFirstOrThrow();
    await replaceAddons(id, choice);
    tallyOnce("carts", customerId);
    return ok(id);
  });
}

/** Like `addToCart`, but a shopper who comes back and presses Buy now again does not get two. */
export function addForBuyNow(customerId: number, wanted: NewCartLine): Promise<Result<number>> {
  return changeCart(customerId, async () => {
    const sellable = await findSellable(wanted.productId, wanted.variantId);
    const twin = (await cartLines(customerId)).find(
      (line) =>
        sellable.ok &&
        line.variantId === sellable.value.variantId &&
        isAlike(line, {
          ...wanted,
          personalization: {
            ...wanted.personalization,
            message: wanted.personalization?.message ?? line.personalization.message,
          },
        }),
    );
    if (!twin) return addToCart(customerId, wanted);
    const raised = await setQuantity(customerId, twin.id, Math.max(twin.quantity, wanted.quantity));
    return raised.ok ? ok(twin.id) : raised;
  });
}

/** Replaces everything that was chosen for a line. */
export function editLine(customerId: number, lineId: number, choice: LineChoice): Promise<Result> {
  return changeCart(customerId, async () => {
    const lines = await cartLines(customerId);
    const line = lines.find(({ id }) => id === lineId);
    if (!line) return refuse("lineGone");
    const sellable = await findSellable(line.productId, choice.variantId ?? line.variantId);
    if (!sellable.ok) return sellable;
    const checked = await checkChoice(customerId, line.productId, choice);
    if (!checked.ok) return checked;

    const { variantId } = sellable.value;
    const shortage =
      variantId !== line.variantId && stockRefusal(sellable.value, quantityOf(variantId, lines) + choice.quantity);
    if (shortage) return { ...shortage, field: "quantity" };
    await db()
      .updateTable("cartLines")
      .set({ variantId, ...personalizationColumns(choice.personalization ?? {}) })
      .where("id", "=", lineId)
      .execute();
    await replaceAddons(lineId, choice);
    return setQuantity(customerId, lineId, choice.quantity);
  });
}

/** Changes only what is named: a key of `personalization` that is there but undefined removes that part. */
export function amendLine(
  customerId: number,
  lineId: number,
  change: Partial<Pick<LineChoice, "variantId" | "quantity" | "personalization">>,
): Promise<Result> {
  return changeCart(customerId, async () => {
    const line = (await cartLines(customerId)).find(({ id }) => id === lineId);
    if (!line) return refuse("lineGone");
    const { variantId, quantity = line.quantity, personalization = {} } = change;
    if (Object.keys(personalization).length === 0 && !variantId) return setQuantity(customerId, lineId, quantity);
    return editLine(customerId, lineId, {
      variantId,
      quantity,
      personalization: { ...toChoice(line.personalization), ...personalization },
      addons: line.addons,
    });
  });
}

/** Sets one add-on's quantity on a line. Zero removes it, even when the shop no longer offers it. */
export function setLineAddon(customerId: number, lineId: number, addonId: number, quantity: number): Promise<Result> {
  return changeCart(customerId, async () => {
    const line = (await cartLines(customerId)).find(({ id }) => id === lineId);
    if (!line) return refuse("lineGone");
    if (quantity === 0) {
      await db().deleteFrom("cartLineAddons").where("lineId", "=", lineId).where("addonId", "=", addonId).execute();
      return done;
    }
    if (!line.isEditable) return refuse("productUnavailable");
    const checked = await checkChoice(customerId, line.productId, { addons: [{ addonId, quantity }] });
    if (!checked.ok) return checked;
    await db()
      .insertInto("cartLineAddons")
      .values({ lineId, addonId, quantity })
      .onConflict((conflict) => conflict.columns(["lineId", "addonId"]).doUpdateSet({ quantity }))
      .execute();
    return done;
  });
}

/** Whether a line has the same card and the same add-ons. */
function isAlike(line: CartLine, { personalization = {}, addons = [] }: LineChoice): boolean {
  const extras = (card: PersonalizationChoice, chosen: typeof addons): unknown => [
    personalizationColumns(card),
    new Map(chosen.map(({ addonId, quantity }) => [addonId, quantity])),
  ];
  return isDeepStrictEqual(extras(toChoice(line.personalization), line.addons), extras(personalization, addons));
}

export async function checkChoice(
  customerId: number,
  productId: number,
  { personalization, addons = [] }: Omit<LineChoice, "quantity">,
): Promise<Result> {
  const offered = addons.length > 0 ? (await addonGroupsOfProduct(productId)).flatMap((group) => group.addons) : [];
  if (addons.some(({ addonId }) => !offered.some(({ id }) => id === addonId))) return refuse("addonUnavailable");
  if (new Set(addons.map(({ addonId }) => addonId)).size < addons.length) return refuse("addonRepeated");
  return personalization ? checkPersonalization(customerId, personalization) : done;
}

async function replaceAddons(lineId: number, { addons = [] }: LineChoice): Promise<void> {
  await db().deleteFrom("cartLineAddons").where("lineId", "=", lineId).execute();
  for (const { addonId, quantity } of addons) {
    await db().insertInto("cartLineAddons").values({ lineId, addonId, quantity }).execute();
  }
}
