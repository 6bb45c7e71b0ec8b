import { db } from "~/.server/db/database";
import { bilingualColumns, flag, instant } from "~/.server/db/values";
import { type Cart, usableCoupon } from "../cart/cart";
import type { Totals } from "../cart/totals";
import type { Customer } from "../customers/customer";
import type { DatedSlot } from "../delivery/schedule";
import { recordStatus } from "../orders/change-status.server";
import { STATUS } from "../orders/status";
import type { PaymentMethod } from "../payments/methods";
import type { Locale } from "../text/locale";
import type { Destination } from "./destination.server";

interface AgreedOrder {
  cart: Cart;
  totals: Totals;
  destination: Destination;
  slot: DatedSlot;
  paymentMethod: PaymentMethod | "none";
}

/** Copies names, prices and the address into the order, so that no later edit of the shop alters it. */
export async function writeOrder(
  { customer, key, locale }: { customer: Customer; key: string; locale: Locale },
  { cart, totals, destination, slot, paymentMethod }: AgreedOrder,
): Promise<number> {
  const coupon = usableCoupon(cart);
  const { id: orderId } = await db()
    .insertInto("orders")
    .values({
      customerId: customer.id,
      checkoutKey: key,
      status: STATUS.pending,
      locale,
      buyerName: customer.name,
      buyerPhone: customer.phone,
      deliveryType: destination.deliveryType,
      cityId: destination.cityId,
      branchId: destination.branchId,
      ...bilingualColumns("place", destination.place),
      slotId: slot.slotId,
      day: slot.day,
      starts: slot.starts,
      ends: slot.ends,
      paymentMethod,
      paymentStatus: paymentMethod === "none" ? "paid" : "unpaid",
      couponId: coupon?.id,
      couponCode: coupon?.code,
      ...totals,
      placedAt: instant(),
    })
    .returning("id")
    .executeTakeFirstOrThrow();

  for (const { productId, name, picture, price, quantity, stock } of cart.lines) {
    const tookStock = flag(stock !== null);
    await db()
      .insertInto("orderLines")
      .values({ orderId, productId, ...bilingualColumns("name", name), picture, price, quantity, tookStock })
      .execute();
  }
  if (destination.address) {
    await db()
      .insertInto("orderAddresses")
      .values({ orderId, givenBy: "buyer", ...destination.address })
      .execute();
  }
  await recordStatus(orderId, STATUS.pending, "customer");
  return orderId;
}
