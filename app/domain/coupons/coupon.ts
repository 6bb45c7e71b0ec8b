import { type Halalas, share } from "../shared/money";
import { type Refusal, refuse } from "../shared/result";
import { cleanLine, toLatinDigits } from "../shared/text";
import type { Day } from "../shared/time";

export interface Reduction {
  kind: "percent" | "fixed";
  /** A whole percentage, or halalas. */
  value: number;
}

export interface Coupon extends Reduction {
  id: number;
  code: string;
  minimum: Halalas;
  firstDay: Day | null;
  lastDay: Day | null;
  maxUses: number | null;
  maxUsesPerCustomer: number | null;
  uses: number;
  usesByCustomer: number;
  withdrawn: boolean;
}

export type CouponProblem =
  "couponNotStarted" | "couponExpired" | "couponUsedUp" | "couponAlreadyUsed" | "couponBelowMinimum";

export function normalizeCode(typed: string): string {
  return toLatinDigits(cleanLine(typed)).replaceAll(" ", "").toUpperCase();
}

export function discountOn(subtotal: Halalas, { kind, value }: Reduction): Halalas {
  return Math.min(subtotal, kind === "percent" ? share(subtotal, value, 100) : value);
}

/** Why the coupon cannot be used on this cart today, if it cannot. */
export function couponRefusal(coupon: Coupon, subtotal: Halalas, today: Day): Refusal<CouponProblem> | undefined {
  if (coupon.withdrawn || (coupon.lastDay !== null && today > coupon.lastDay)) return refuse("couponExpired");
  if (coupon.firstDay !== null && today < coupon.firstDay) return refuse("couponNotStarted");
  if (coupon.usesByCustomer >= (coupon.maxUsesPerCustomer ?? Infinity)) return refuse("couponAlreadyUsed");
  if (coupon.uses >= (coupon.maxUses ?? Infinity)) return refuse("couponUsedUp");
  if (subtotal < coupon.minimum) return refuse("couponBelowMinimum", { details: { amount: coupon.minimum } });
  return undefined;
}
