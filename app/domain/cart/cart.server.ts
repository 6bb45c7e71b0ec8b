import { db } from "~/.server/platform/db/database";
import { readBilingual } from "~/.server/platform/db/values";
import { addonsOfferedWith } from "~/domain/addons/addons.server";
import { priceAt } from "~/domain/catalog/price";
import { sellableOf } from "~/domain/catalog/product";
import { PRICING_COLUMNS } from "~/domain/catalog/products.server";
import type { LineAddon } from "../addons/addon";

import { visibleProducts } from "../catalog/products.server";
import { type Coupon, couponRefusal } from "../coupons/coupon";
import { couponOnCart } from "../coupons/coupons.server";
import { readPersonalization } from "../personalization/personalization.server";
import { refuse } from "../shared/result";
import { dayOf } from "../shared/time";
import { type Cart, type CartLine, quantityOf, stockRefusal } from "./cart";
import { subtotalOf } from "./totals";

export async function getCart(customerId: number): Promise<Cart> {
  return cartOf(await cartLines(customerId), await couponOnCart(customerId));
}

/** Judges the coupon against these lines, today. */
export function cartOf(lines: CartLine[], coupon: Coupon | undefined): Cart {
  return {
    lines,
    coupon: coupon && { ...coupon, refusal: couponRefusal(coupon, subtotalOf(lines), dayOf(new Date())) },
  };
}

export async function cartLines(customerId: number): Promise<CartLine[]> {
  const rows = await db()
    .selectFrom("cartLines")
    .innerJoin("products", "products.id", "cartLines.productId")
    .innerJoin("variants", "variants.id", "cartLines.variantId")
    .leftJoin("cardDesigns", "cardDesigns.id", "cartLines.cardDesignId")
    .leftJoin("uploads", "uploads.id", "cartLines.videoId")
    .selectAll("cartLines")
    .select([
      "products.nameEn",
      "products.nameAr",
      "products.picture",
      "preparationMinutes",
      ...PRICING_COLUMNS,
      "stock",
    ])
    .select([
      "variants.nameEn as variantEn",
      "variants.nameAr as variantAr",
      "variants.picture as variantPicture",
      "variants.hidden as isVariantHidden",
    ])
    .select([
      "cardDesigns.nameEn as cardEn",
      "cardDesigns.nameAr as cardAr",
      "cardDesigns.picture as cardImage",
      "cardDesigns.hidden as isCardHidden",
      "hasThumbnail",
    ])
    .select((row) =>
      visibleProducts().select("products.id").where("products.id", "=", row.ref("cartLines.productId")).as("visibleId"),
    )
    .where("cartLines.customerId", "=", customerId)
    .orderBy("cartLines.id")
    .execute();
  const allAddons = rows.length > 0 ? await cartAddons(customerId) : [];

  const now = new Date();
  return rows.map((row) => {
    const { id, quantity } = row;
    const sellable = sellableOf(
      { ...row, id: row.productId, name: readBilingual(row, "name") },
      {
        id: row.variantId,
        name: readBilingual(row, "variant"),
        picture: row.variantPicture,
        stock: row.stock,
        ...priceAt(row, now),
      },
    );
    const addons = allAddons.filter(({ lineId }) => lineId === id);
    const personalization = readPersonalization(row);
    const withdrawn = [
      row.visibleId && !row.isVariantHidden ? undefined : sellable.name,
      addons.find(({ isOffered }) => !isOffered)?.addon.name,
      row.isCardHidden ? personalization.cardDesign?.name : undefined,
    ].find(Boolean);
    return {
      id,
      ...sellable,
      quantity,
      isEditable: row.visibleId !== null,
      personalization,
      addons: addons.map(({ addon }) => addon),
      refusal: withdrawn
        ? refuse("productWithdrawn", { details: { product: withdrawn } })
        : stockRefusal(sellable, quantityOf(row.variantId, rows)),
    };
  });
}

async function cartAddons(customerId: number): Promise<{ lineId: number; addon: LineAddon; isOffered: boolean }[]> {
  const rows = await db()
    .selectFrom("cartLineAddons")
    .innerJoin("cartLines", "cartLines.id", "cartLineAddons.lineId")
    .innerJoin("addons", "addons.id", "cartLineAddons.addonId")
    .select(["lineId", "addonId", "cartLineAddons.quantity", "addons.nameEn", "addons.nameAr", "addons.price"])
    .select((row) =>
      addonsOfferedWith(row.ref("cartLines.productId"))
        .select("addons.id")
        .where("addons.id", "=", row.ref("cartLineAddons.addonId"))

        .as("idOnOffer"),
    )
    .where("customerId", "=", customerId)
    .orderBy("cartLineAddons.id")
    .execute();
  return rows.map((row) => ({
    lineId: row.lineId,
    addon: { addonId: row.addonId, name: readBilingual(row, "name"), price: row.price, quantity: row.quantity },
    isOffered: row.idOnOffer !== null,
  }));
}

export async function countCartItems(customerId: number): Promise<number> {
  const { count } = await db()
    .selectFrom("cartLines")
    .select((rows) => rows.fn.sum<number | null>("quantity").as("count"))
    .where("customerId", "=", customerId)
    .executeTakeFirstOrThrow();
  return count ?? 0;
}
