import type { Sellable } from "~/domain/catalog/product";
import type { LineAddon } from "../addons/addon";
import type { Coupon, CouponProblem } from "../coupons/coupon";
import type { Personalization, PersonalizationChoice } from "../personalization/personalization";
import type { Halalas } from "../shared/money";
import { type Refusal, refuse } from "../shared/result";
import { computeTotals, type PricingRules, type Totals } from "./totals";

export type StockProblem = "productWithdrawn" | "soldOut" | "notEnoughStock";

/** Its price is today's: a cart stores none. */
export interface CartLine extends Sellable {
  id: number;
  quantity: number;
  /** False once its product is hidden. */
  isEditable: boolean;
  personalization: Personalization;
  addons: LineAddon[];
  /** Why this line cannot be ordered as it stands. */
  refusal?: Refusal<StockProblem>;
}

/** All that a shopper chooses for a line, besides its product. */
export interface LineChoice {
  /** When left out, it is the product's default, or the one that the line has. */
  variantId?: number;
  quantity: number;
  personalization?: PersonalizationChoice;
  addons?: { addonId: number; quantity: number }[];
}

export interface NewCartLine extends LineChoice {
  productId: number;
}

export interface Cart {
  lines: CartLine[];
  /** A coupon stays on the cart while it cannot be used, giving no discount, so the shopper can see why. */
  coupon?: Coupon & { refusal?: Refusal<CouponProblem> };
}

export function usableCoupon({ coupon }: Cart): Coupon | undefined {
  return coupon?.refusal ? undefined : coupon;
}

export function cartTotals(cart: Cart, zoneFee: Halalas, rules: PricingRules, surcharge = 0): Totals {
  return computeTotals(cart.lines, usableCoupon(cart), zoneFee, rules, surcharge);
}

export function preparationOf(lines: Pick<CartLine, "preparationMinutes">[]): number {
  return Math.max(0, ...lines.map((line) => line.preparationMinutes));
}

/** One variant can be on several lines, and they share one stock. */
export function quantityOf(variantId: number, lines: Pick<CartLine, "variantId" | "quantity">[]): number {
  return lines.reduce((count, line) => count + (line.variantId === variantId ? line.quantity : 0), 0);
}

export function stockRefusal(
  { name, stock }: Pick<CartLine, "name" | "stock">,
  wanted: number,
): Refusal<StockProblem> | undefined {
  if (stock === null || wanted <= stock) return undefined;
  return refuse(stock === 0 ? "soldOut" : "notEnoughStock", { details: { product: name, available: stock } });
}

export const quantityField = (lineId: number): `quantity-${number}` => `quantity-${lineId}`;
