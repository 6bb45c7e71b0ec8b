import { lookUpCoupon } from "../cart/apply-coupon.server";
import { preparationOf } from "../cart/cart";
import { changeCart } from "../cart/change-cart.server";
import { findProducts } from "../catalog/products.server";
import { listBranches } from "../delivery/places.server";
import { firstOpenSlot } from "../delivery/schedule";
import { loadSchedule } from "../delivery/schedule.server";
import { withEligibility } from "../orders/payments/options.server";
import { isGatewayMethod } from "../shared/payment-methods";
import type { Refusal, Result } from "../shared/result";
import { evaluateCheckout } from "./checkout.server";
import type { CheckoutChoices } from "./choices";
import type { Goods } from "./goods.server";
import { gatherGoods } from "./goods.server";
import { type OrderRequest, placeOrder } from "./place-order.server";

/**
 * Places an order that arrives whole, with no draft behind it. Items that name no destination are picked up from
 * the first branch in its next open slot, for cash unless they say otherwise.
 */
export async function orderAtOnce(request: OrderRequest): Promise<Result<number>> {
  const { customer, choices, items, couponCode } = request;
  const coupon = couponCode === undefined ? undefined : await lookUpCoupon(customer.id, couponCode);
  if (coupon?.ok === false) return { ...coupon, field: "couponCode" };
  const turnedDown = await gatewayRefusal(request);
  if (turnedDown) return turnedDown;
  if (choices.destination || !items) return placeOrder(request);

  return changeCart(customer.id, async () => {
    const products = await findProducts(items.map(({ productId }) => productId));
    const pickup = await nextPickup(preparationOf(products));
    return placeOrder({
      ...request,
      choices: { ...choices, ...pickup, paymentMethod: choices.paymentMethod ?? "cash" },
    });
  });
}

/** Asked first, since a transaction must not wait on a gateway. Every other refusal is left to `placeOrder`. */
export async function gatewayRefusal(
  request: Goods & Pick<OrderRequest, "customer" | "choices">,
): Promise<Refusal | undefined> {
  const { customer, choices } = request;
  if (!choices.paymentMethod || !isGatewayMethod(choices.paymentMethod)) return undefined;
  const goods = await gatherGoods(customer.id, request);
  if (!goods.ok) return undefined;
  const { paymentOptions, totals } = await evaluateCheckout(customer.id, choices, goods.value);
  const chosen = paymentOptions.filter(({ method, refusal }) => method === choices.paymentMethod && !refusal);
  const [option] = await withEligibility(chosen, customer, totals.total);
  return option?.refusal;
}

/** Whatever cannot be found is left out, for the checkout to ask for. */
async function nextPickup(preparationMinutes: number): Promise<CheckoutChoices> {
  const [branch] = await listBranches();
  if (!branch) return {};
  const schedule = await loadSchedule({ cityId: branch.cityId, branchId: branch.id });
  return {
    destination: { deliveryType: "pickup", branchId: branch.id },
    slot: firstOpenSlot(schedule, preparationMinutes),
  };
}
