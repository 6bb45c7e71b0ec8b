import { z } from "zod";
import { refusalMessage } from "~/.server/web/forms";
import { applyCoupon } from "~/domain/cart/apply-coupon.server";
import { setCartCoupon } from "~/domain/cart/change-cart.server";
import { requiredCouponCode } from "~/domain/cart/schemas";

import { type CartViewer, cartShape, currentCart } from "../shapes/cart.server";
import { privateCall } from "../wire/endpoint";
import { Refused } from "../wire/failure";
import { text, userId } from "../wire/fields";

const totalsShape = cartShape.pick({ coupon: true, subtotal: true, discount: true, total: true });

async function currentTotals(viewer: CartViewer): Promise<z.input<typeof totalsShape>> {
  const { coupon, subtotal, discount, total } = await currentCart(viewer);
  return { coupon, subtotal, discount, total };
}

export const couponCalls = {
  applyCoupon: privateCall({
    method: "POST",
    path: "/v2/coupon",
    summary: "Put a coupon on the cart, in place of any other",
    description: "One that cannot be used is answered with `valid: false` and the reason, and changes nothing.",
    body: z.object({ user_id: userId, code: text(requiredCouponCode, "In any letter case.") }),
    answer: z.object({
      valid: z.boolean(),
      code: z.string().optional().describe("The reason's name, when it is not valid."),
      data: totalsShape.nullable(),
    }),
    message: "couponApplied",
    refusals: [429],
    async handle(call) {
      const applied = await applyCoupon(call.customer.id, call.body.code);
      if (applied.ok) return { valid: true, data: await currentTotals(call) };
      if (applied.code === "tooManyTries") throw new Refused(applied);
      return { valid: false, code: applied.code, message: refusalMessage(call.args, applied), data: null };
    },
  }),

  removeCoupon: privateCall({
    method: "DELETE",
    path: "/v2/coupon",
    summary: "Take the coupon off the cart",
    answer: z.object({ data: totalsShape }),
    message: "couponRemoved",
    async handle(call) {
      await setCartCoupon(call.customer.id, null);
      return { data: await currentTotals(call) };
    },
  }),
};
