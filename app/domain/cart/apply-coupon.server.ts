import { type Coupon, couponRefusal } from "../coupons/coupon";
import { couponByCode } from "../coupons/coupons.server";
import { countTry, refundTry } from "../rate-limits/rate-limits.server";
import { ok, type Result, refuse } from "../result";
import { dayOf } from "../time/riyadh";
import { cartLines } from "./cart.server";
import { setCartCoupon } from "./change-cart.server";
import { subtotalOf } from "./totals";

/** Puts the coupon on the cart in place of any other. Its use is counted only when an order is placed. */
export async function applyCoupon(customerId: number, code: string): Promise<Result<Coupon>> {
  const field = "code";
  const allowed = await countTry("unknownCouponPerCustomer", customerId);
  if (!allowed.ok) return { ...allowed, field };
  const coupon = await couponByCode(customerId, code);
  if (!coupon) return refuse("couponUnknown", { field });
  await refundTry("unknownCouponPerCustomer", customerId);

  const refusal = couponRefusal(coupon, subtotalOf(await cartLines(customerId)), dayOf(new Date()));
  if (refusal) return { ...refusal, field };
  await setCartCoupon(customerId, coupon.id);
  return ok(coupon);
}
