import { z } from "zod";
import type { RouteArgs } from "~/.server/web/connection";
import { refusalMessage } from "~/.server/web/forms";
import { cartTotals } from "~/domain/cart/cart";
import { getCart } from "~/domain/cart/cart.server";
import type { Coupon } from "~/domain/coupons/coupon";
import type { Customer } from "~/domain/customers/customer";
import { getSettings } from "~/domain/settings/settings.server";
import type { Refusal } from "~/domain/shared/result";
import { idShape, moneyShape, riyals } from "./common";
import { itemAddonShape, itemPresenter, itemShape, presentItemAddon } from "./item.server";

export const cartItemShape = itemShape
  .extend({
    addons: z.array(itemAddonShape.extend({ addon_id: idShape })),
    problem: z.string().nullable().describe("Why it cannot be ordered as it stands."),
  })
  .meta({ id: "CartItem" });

const couponShape = z
  .object({
    id: idShape,
    code: z.string(),
    discount: z.number().describe("A percentage when `is_percent`, otherwise riyals."),
    is_percent: z.boolean(),
    problem: z.string().nullable().describe("Why it gives nothing just now."),
  })
  .meta({ id: "Coupon" });

export const cartShape = z
  .object({
    user_id: idShape,
    items: z.array(cartItemShape),
    coupon: couponShape.nullable(),
    subtotal: moneyShape,
    discount: moneyShape,
    total: moneyShape.describe("Riyals, before any delivery fee."),
  })
  .meta({ id: "Cart" });

export interface CartViewer {
  args: RouteArgs;
  origin: string;
  customer: Customer;
}

export async function currentCart({ args, origin, customer }: CartViewer): Promise<z.input<typeof cartShape>> {
  const cart = await getCart(customer.id);
  const { subtotal, discount, total } = cartTotals(cart, 0, await getSettings());
  const presentItem = await itemPresenter(origin, cart.lines);
  const problemOf = ({ refusal }: { refusal?: Refusal }): string | null =>
    refusal ? refusalMessage(args, refusal) : null;
  return {
    user_id: customer.id,
    items: cart.lines.map((line) => ({
      ...presentItem(line),
      addons: line.addons.map((addon) => ({ ...presentItemAddon(addon), addon_id: addon.addonId })),
      problem: problemOf(line),
    })),
    coupon: cart.coupon ? { ...presentTerms(cart.coupon), problem: problemOf(cart.coupon) } : null,
    subtotal: riyals(subtotal),
    discount: riyals(discount),
    total: riyals(total),
  };
}

function presentTerms({ id, code, kind, value }: Coupon): Omit<z.input<typeof couponShape>, "problem"> {
  return { id, code, discount: kind === "percent" ? value : riyals(value), is_percent: kind === "percent" };
}
