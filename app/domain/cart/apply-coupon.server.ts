import { type Coupon, couponRefusal } from "../coupons/coupon";
import { couponByCode } from "../coupons/coupons.server";
import { consumeRateLimit, refundRateLimit } from "../rate-limits/rate-limits.server";
import { ok, type Result, refuse } from "../shared/result";
import { dayOf } from "../shared/time";
import { cartLines } from "./cart.server";
import { setCartCoupon } from "./change-cart.server";
import { subtotalOf } from "./totals";

/** Finds the coupon, counting wrong guesses. Call it outside a transaction, whose refusal would undo the count. */
export async function lookUpCoupon(customerId: number, code: string): Promise<Result<Coupon>> {
  const allowed = await consumeRateLimit("unknownCouponPerCustomer", customerId);
  if (!allowed.ok) return allowed;
  const coupon = await couponByCode(customerId, code);
  if (!coupon) return refuse("couponUnknown");
  await refundRateLimit("unknownCouponPerCustomer", customerId);
  return ok(coupon);
}

/** Puts the coupon on the cart in place of any other. Its use is counted only when an order is placed. */
export async function applyCoupon(customerId: number, code: string): Promise<Result<Coupon>> {
  const known = await lookUpCoupon(customerId, code);
  return known.ok ? putCouponOnCart(customerId, known.value) : { ...known, field: "code" };
}

export async function putCouponOnCart(customerId: number, coupon: Coupon): Promise<Result<Coupon>> {
  const refusal = couponRefusal(coupon, subtotalOf(await cartLines(customerId)), dayOf(new Date()));
  if (refusal) return { ...refusal, field: "code" };
  await setCartCoupon(customerId, coupon.id);
  return ok(coupon);
}
