import { findSellable } from "~/domain/catalog/products.server";
import type { Locale } from "~/i18n/locale";
import { type Cart, quantityOf, stockRefusal, usableCoupon } from "../cart/cart";
import { changeCart, clearCart } from "../cart/change-cart.server";
import { inLockOrder, takeStock } from "../catalog/stock.server";
import { takeCouponUse } from "../coupons/coupons.server";
import type { Customer } from "../customers/customer";
import type { DatedSlot } from "../delivery/schedule";
import { bookSlot } from "../delivery/schedule.server";
import { countOpenUnpaidOrders, orderIdOfCheckout } from "../orders/orders.server";
import { markPaid } from "../orders/payments/mark-paid.server";
import type { Halalas } from "../shared/money";
import { done, ok, type Result, refuse } from "../shared/result";
import { cartRefusal, evaluateCheckout } from "./checkout.server";
import type { CheckoutChoices } from "./choices";
import { type Goods, gatherGoods } from "./goods.server";
import { writeOrder } from "./write-order.server";

export interface OrderRequest extends Goods {
  customer: Customer;
  /** Unique per customer: a repeat returns the order that the key already made. */
  key: string;
  choices: CheckoutChoices;
  /** The total that the shopper was shown, if they were shown one. */
  expectedTotal?: Halalas;
  locale: Locale;
}

/** Turns the goods into an order in one transaction, and returns its id. A refusal changes nothing. */
export function placeOrder(request: OrderRequest): Promise<Result<number>> {
  const { customer, key, choices, expectedTotal } = request;
  return changeCart(customer.id, async () => {
    const repeated = await orderIdOfCheckout(customer.id, key);
    if (repeated !== undefined) return ok(repeated);

    const goods = await gatherGoods(customer.id, request);
    if (!goods.ok) return goods;
    const cart = goods.value;
    const { totals, settings, destination, slot, payment } = await evaluateCheckout(customer.id, choices, cart);
    const unorderable = cartRefusal(cart);
    if (unorderable) return unorderable;
    if (!destination.ok) return destination;
    if (!slot.ok) return slot;
    if (totals.total !== expectedTotal) {
      // Only a shopper who has seen the total without it may go on with a coupon that gives nothing.
      if (cart.coupon?.refusal) return cart.coupon.refusal;
      if (expectedTotal !== undefined) return refuse("totalChanged", { details: { amount: totals.total } });
    }
    if (!payment.ok) return payment;

    const cap = settings.openUnpaidOrders;
    if (cap !== null && payment.value !== "none" && (await countOpenUnpaidOrders(customer.id)) >= cap) {
      return refuse("tooManyUnpaidOrders");
    }

    const reserved = await reserve(cart, slot.value);
    if (!reserved.ok) return reserved;

    const id = await writeOrder(request, {
      cart,
      totals,
      destination: destination.value,
      slot: slot.value,
      paymentMethod: payment.value,
    });
    if (payment.value === "none") await markPaid(id);
    if (!request.items) await clearCart(customer.id);
    return ok(id);
  });
}

/** Stock, then slot, then coupon: releasing an order locks them in the same order, so the two cannot deadlock. */
async function reserve(cart: Cart, slot: DatedSlot): Promise<Result> {
  for (const line of inLockOrder(cart.lines)) {
    if (line.stock !== null && !(await takeStock(line))) {
      const now = await findSellable(line.productId, line.variantId);
      const shortage = now.ok && stockRefusal(now.value, quantityOf(line.variantId, cart.lines));
      return shortage || refuse("soldOut", { details: { product: line.name } });
    }
  }
  if (!(await bookSlot(slot))) return refuse("slotFull", { field: "slot" });
  const coupon = usableCoupon(cart);
  return coupon && !(await takeCouponUse(coupon.id)) ? refuse("couponUsedUp") : done;
}
