import { instant } from "~/.server/platform/db/values";
import type { NewOrderLine } from "~/domain/orders/lines.server";
import { changeStock, stockWantedBy } from "~/domain/orders/lines.server";
import type { Source } from "~/domain/orders/order";
import { paymentDeadline } from "~/domain/orders/payments/deadline";
import type { Locale } from "~/i18n/locale";
import { usableCoupon } from "../cart/cart";
import { changeCart, clearCart } from "../cart/change-cart.server";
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
import type { Destination } from "./destination.server";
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
  /** The web, unless it says otherwise. */
  source?: Source;
  campaign?: string;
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
    const { totals, settings, destination, shortfall, slot, payment } = await evaluateCheckout(
      customer.id,
      choices,
      cart,
    );
    const unorderable = cartRefusal(cart);
    if (unorderable) return unorderable;
    if (!destination.ok) return destination;
    if (shortfall) return shortfall;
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

    const coupon = usableCoupon(cart);
    const reserved = await reserve(cart.lines, destination.value, slot.value);
    if (!reserved.ok) return reserved;
    if (coupon && !(await takeCouponUse(coupon.id))) return refuse("couponUsedUp");

    const id = await writeOrder(request, {
      lines: cart.lines,
      coupon,
      totals,
      destination: destination.value,
      slot: slot.value,
      paymentMethod: payment.value,
      payBy: paymentDeadline({ paymentMethod: payment.value, placedAt: instant() }, slot.value, new Date()),
    });
    if (payment.value === "none") await markPaid(id);
    if (!request.items) await clearCart(customer.id);
    return ok(id);
  });
}

/** Stock, then slot, and after them any coupon: releasing an order locks them in the same order, so the two cannot deadlock. */
export async function reserve(
  lines: NewOrderLine[],
  { fulfillingBranchId }: Destination,
  slot: DatedSlot | undefined,
  overbook = false,
): Promise<Result> {
  const taken = await changeStock(stockWantedBy(lines), fulfillingBranchId);
  if (!taken.ok) return taken;
  return !slot || (await bookSlot(slot, overbook)) ? done : refuse("slotFull", { field: "slot" });
}
