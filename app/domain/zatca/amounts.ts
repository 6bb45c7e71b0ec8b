import type { Halalas } from "~/domain/shared/money";
import { vatWithin } from "~/domain/shared/money";
import type { TaxDocument } from "./document";

export interface NetLine {
  name: string;
  quantity: number;
  net: Halalas;
  vat: Halalas;
}

export interface NetAmounts {
  lines: NetLine[];
  linesNet: Halalas;
  discount: Halalas;
  deliveryFee: Halalas;
  net: Halalas;
}

/**
 * ZATCA wants every amount before VAT, and the shop charges them with it. The document's VAT stays the one found within
 * its total, so it bills exactly what was charged. The halalas that rounding leaves over go to the largest lines.
 */
export function netAmounts({
  lines: sold,
  discount: grossDiscount,
  deliveryFee: grossFee,
  total,
  vat,
  vatPercent,
}: TaxDocument): NetAmounts {
  const netOf = (gross: Halalas): Halalas => gross - vatWithin(gross, vatPercent);
  const [net, discount, deliveryFee] = [total - vat, netOf(grossDiscount), netOf(grossFee)];
  const linesNet = net + discount - deliveryFee;
  const lines = sold.map(({ name, quantity, price }) => ({
    name,
    quantity,
    net: netOf(price * quantity),
    vat: vatWithin(price * quantity, vatPercent),
  }));

  // One at a time, which keeps each line's VAT close to its rate. With the discount's and the fee's, there can be two for a line.
  let leftover = lines.reduce((rest, line) => rest - line.net, linesNet);
  const largestFirst = lines.toSorted((a, b) => b.net + b.vat - (a.net + a.vat));
  for (const line of [...largestFirst, ...largestFirst]) {
    const step = Math.sign(leftover);
    if (line.net + step < 0 || line.vat - step < 0) continue;
    line.net += step;
    line.vat -= step;
    leftover -= step;
  }
  return { lines, linesNet, discount, deliveryFee, net };
}

/** To six decimals, since at two the quantity would no longer multiply back to the line. */
export const unitPrice = ({ net, quantity }: NetLine): string => (net / quantity / 100).toFixed(6);
