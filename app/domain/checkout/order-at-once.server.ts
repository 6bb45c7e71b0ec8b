import { lookUpCoupon } from "../cart/apply-coupon.server";
import { preparationOf } from "../cart/cart";
import { changeCart } from "../cart/change-cart.server";
import { findProducts } from "../catalog/products.server";
import { listBranches } from "../delivery/places.server";
import { firstOpenSlot } from "../delivery/schedule";
import { loadSchedule } from "../delivery/schedule.server";
import type { Result } from "../result";
import type { CheckoutChoices } from "./choices";
import { type OrderRequest, placeOrder } from "./place-order.server";

/**
 * Places an order that arrives whole, with no draft behind it. Items that name no destination are picked up from
 * the first branch in its next open slot, for cash unless they say otherwise.
 */
export async function orderAtOnce(request: OrderRequest): Promise<Result<number>> {
  const { customer, choices, items, couponCode } = request;
  const coupon = couponCode === undefined ? undefined : await lookUpCoupon(customer.id, couponCode);
  if (coupon?.ok === false) return { ...coupon, field: "couponCode" };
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
