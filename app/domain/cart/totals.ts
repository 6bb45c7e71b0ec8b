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

/** A zone's fee, unless the goods after any discount make delivery free. */
export const feeFor = (goods: Halalas, zoneFee: Halalas, rules: PricingRules): Halalas =>
  shortOfFreeDelivery(goods, rules) > 0 ? zoneFee : 0;

export function addUp({ subtotal, discount, deliveryFee, vatPercent }: Omit<Totals, "total" | "vat">): Totals {
  const total = subtotal - discount + deliveryFee;
  return { subtotal, discount, deliveryFee, total, vat: vatWithin(total, vatPercent), vatPercent };
}

/** `zoneFee` is zero for pickup, and while the city is not yet known. A slot's `surcharge` is charged even when delivery is free. */
export function computeTotals(
  lines: PricedLine[],
  coupon: Reduction | undefined,
  zoneFee: Halalas,
  rules: PricingRules,
  surcharge = 0,
): Totals {
  const subtotal = subtotalOf(lines);
  const discount = coupon ? discountOn(subtotal, coupon) : 0;
  const deliveryFee = feeFor(subtotal - discount, zoneFee, rules) + surcharge;
  return addUp({ subtotal, discount, deliveryFee, vatPercent: vatPercentOf(rules) });
}
