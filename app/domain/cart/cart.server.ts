import { db } from "~/.server/platform/db/database";
import { readBilingual } from "~/.server/platform/db/values";
import type { LineAddon } from "../addons/addon";
import { offeredAddons } from "../addons/addons.server";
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
    .leftJoin("cardDesigns", "cardDesigns.id", "cartLines.cardDesignId")
    .leftJoin("uploads", "uploads.id", "cartLines.videoId")
    .selectAll("cartLines")
    .select(["products.nameEn", "products.nameAr", "products.picture", "price", "stock", "preparationMinutes"])
    .select([
      "cardDesigns.nameEn as cardEn",
      "cardDesigns.nameAr as cardAr",
      "cardDesigns.picture as cardImage",
      "cardDesigns.hidden as isCardHidden",
      "hasThumbnail",
    ])
    .select((row) =>
      visibleProducts().select("products.id").where("products.id", "=", row.ref("cartLines.productId")).as("idOnSale"),
    )
    .where("cartLines.customerId", "=", customerId)
    .orderBy("cartLines.id")
    .execute();
  const allAddons = rows.length > 0 ? await cartAddons(customerId) : [];

  return rows.map((row) => {
    const { id, productId, picture, price, quantity, stock, preparationMinutes } = row;
    const name = readBilingual(row, "name");
    const addons = allAddons.filter(({ lineId }) => lineId === id);
    const personalization = readPersonalization(row);
    const withdrawn = [
      row.idOnSale ? undefined : name,
      addons.find(({ isOffered }) => !isOffered)?.addon.name,
      row.isCardHidden ? personalization.cardDesign?.name : undefined,
    ].find(Boolean);
    return {
      id,
      productId,
      name,
      picture,
      price,
      quantity,
      stock,
      preparationMinutes,
      isOnSale: row.idOnSale !== null,
      personalization,
      addons: addons.map(({ addon }) => addon),
      refusal: withdrawn
        ? refuse("productWithdrawn", { details: { product: withdrawn } })
        : stockRefusal({ name, stock }, quantityOf(productId, rows)),
    };
  });
}

async function cartAddons(customerId: number): Promise<{ lineId: number; addon: LineAddon; isOffered: boolean }[]> {
  const rows = await db()
    .selectFrom("cartLineAddons")
    .innerJoin("cartLines", "cartLines.id", "cartLineAddons.lineId")
    .innerJoin("products", "products.id", "cartLines.productId")
    .innerJoin("addons", "addons.id", "cartLineAddons.addonId")
    .select(["lineId", "addonId", "cartLineAddons.quantity", "addons.nameEn", "addons.nameAr", "addons.price"])
    .select((row) =>
      offeredAddons()
        .select("addons.id")
        .where("addons.id", "=", row.ref("cartLineAddons.addonId"))
        .where("categoryAddonGroups.categoryId", "=", row.ref("products.categoryId"))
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
