import type { Refusal, Result } from "~/domain/shared/result";
import { done, refuseAll } from "~/domain/shared/result";
import { lookUpCoupon, putCouponOnCart } from "./apply-coupon.server";
import { quantityField } from "./cart";
import { changeCart, removeLine, setCartCoupon, setQuantity } from "./change-cart.server";

export interface CartUpdate {
  quantities: { lineId: number; quantity: number }[];
  removedLineId?: number;
  /** A coupon to apply, or null to remove the one that is there. */
  code?: string | null;
}

/** Makes all the changes of the cart's form, or none of them. */
export async function updateCart(
  customerId: number,
  { quantities, removedLineId, code }: CartUpdate,
): Promise<Result<unknown>> {
  const coupon = code ? await lookUpCoupon(customerId, code) : undefined;
  if (coupon?.ok === false) return { ...coupon, field: "code" };

  return changeCart(customerId, async () => {
    const removed = removedLineId === undefined ? done : await removeLine(customerId, removedLineId);
    if (!removed.ok) return removed;
    const refusals: Refusal[] = [];
    for (const { lineId, quantity } of quantities) {
      const changed = await setQuantity(customerId, lineId, quantity);
      if (!changed.ok) refusals.push({ ...changed, field: changed.field && quantityField(lineId) });
    }
    if (code === null) await setCartCoupon(customerId, null);
    return refusals.length > 0 || !coupon ? refuseAll(refusals) : putCouponOnCart(customerId, coupon.value);
  });
}
