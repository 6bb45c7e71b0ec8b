import { discountOn, type Reduction } from "../coupons/coupon";
import { type Settings, vatPercentOf } from "../settings/settings";
import { type Halalas, vatWithin } from "../shared/money";

interface Priced {
  price: Halalas;
  quantity: number;
}

export interface PricedLine extends Priced {
  addons?: Priced[];
}

export type PricingRules = Pick<Settings, "vatNumber" | "vatPercent" | "freeDeliveryFrom">;

export interface Totals {
  subtotal: Halalas;
  discount: Halalas;
  deliveryFee: Halalas;
  total: Halalas;
  /** The part of the total that is VAT. */
  vat: Halalas;
  vatPercent: number;
}

const sum = (amounts: Halalas[]): Halalas => amounts.reduce((total, amount) => total + amount, 0);

/** An add-on counts by its own quantity, whatever the line's. */
export function lineTotal({ price, quantity, addons = [] }: PricedLine): Halalas {
  return price * quantity + sum(addons.map(lineTotal));
}

export function subtotalOf(lines: PricedLine[]): Halalas {
  return sum(lines.map(lineTotal));
}

/** How much more in goods would make delivery free; zero when it already is. */
export function shortOfFreeDelivery(goods: Halalas, { freeDeliveryFrom }: PricingRules): Halalas {
  return Math.max(0, freeDeliveryFrom - goods);
}

/** `cityFee` is zero for pickup, and while the city is not yet known. */
export function computeTotals(
  lines: PricedLine[],
  coupon: Reduction | undefined,
  cityFee: Halalas,
  rules: PricingRules,
): Totals {
  const subtotal = subtotalOf(lines);
  const discount = coupon ? discountOn(subtotal, coupon) : 0;
  const deliveryFee = shortOfFreeDelivery(subtotal - discount, rules) > 0 ? cityFee : 0;
  const total = subtotal - discount + deliveryFee;
  const vatPercent = vatPercentOf(rules);
  return {
    subtotal,
    discount,
    deliveryFee,
    total,
    vat: vatWithin(total, vatPercent),
    vatPercent,
  };
}
