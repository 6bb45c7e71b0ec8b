import { db } from "~/.server/db/database";
import { readBilingual } from "~/.server/db/values";
import { onSale } from "../catalog/products.server";
import { couponRefusal } from "../coupons/coupon";
import { couponOnCart } from "../coupons/coupons.server";
import { refuse } from "../result";
import { dayOf } from "../time/riyadh";
import { type Cart, type CartLine, quantityOf, stockRefusal } from "./cart";
import { subtotalOf } from "./totals";

export async function getCart(customerId: number): Promise<Cart> {
  const lines = await cartLines(customerId);
  const coupon = await couponOnCart(customerId);
  return {
    lines,
    coupon: coupon && { ...coupon, refusal: couponRefusal(coupon, subtotalOf(lines), dayOf(new Date())) },
  };
}

export async function cartLines(customerId: number): Promise<CartLine[]> {
  const rows = await db()
    .selectFrom("cartLines")
    .innerJoin("products", "products.id", "cartLines.productId")
    .selectAll("cartLines")
    .select(["nameEn", "nameAr", "picture", "price", "stock", "preparationMinutes"])
    .select((row) =>
      onSale().select("products.id").where("products.id", "=", row.ref("cartLines.productId")).as("idOnSale"),
    )
    .where("customerId", "=", customerId)
    .orderBy("cartLines.id")
    .execute();

  return rows.map((row) => {
    const { id, productId, picture, price, quantity, stock, preparationMinutes } = row;
    const name = readBilingual(row, "name");
    const refusal = row.idOnSale
      ? stockRefusal({ name, stock }, quantityOf(productId, rows))
      : refuse("productWithdrawn", { details: { product: name } });
    return { id, productId, name, picture, price, quantity, stock, preparationMinutes, refusal };
  });
}

export async function countCartItems(customerId: number): Promise<number> {
  const { count } = await db()
    .selectFrom("cartLines")
    .select((rows) => rows.fn.sum<number | null>("quantity").as("count"))
    .where("customerId", "=", customerId)
    .executeTakeFirstOrThrow();
  return count ?? 0;
}
