import type { Halalas } from "../shared/money";
import { type Day, dayOf } from "../shared/time";

/** What a variant stores. A sale's days are Riyadh's, and both are included. */
export interface Pricing {
  price: Halalas;
  salePrice: Halalas | null;
  saleStarts: Day | null;
  saleEnds: Day | null;
}

export interface Price {
  /** What a shopper pays. */
  price: Halalas;
  /** Only during a sale. */
  regularPrice?: Halalas;
}

export const NO_SALE = { salePrice: null, saleStarts: null, saleEnds: null };

export function priceAt({ price, salePrice, saleStarts, saleEnds }: Pricing, instant: Date): Price {
  // The regular price may have been lowered since the sale was set.
  if (salePrice === null || salePrice >= price) return { price };
  const day = dayOf(instant);
  return (saleStarts ?? day) <= day && day <= (saleEnds ?? day) ? { price: salePrice, regularPrice: price } : { price };
}

/** What is wrong with a sale as it was typed, if anything. */
export function saleFault({
  price,
  salePrice,
  saleStarts,
  saleEnds,
}: Pricing):
  | { field: "salePrice" | "saleEnds"; problem: "saleNotLower" | "salePriceMissing" | "endsBeforeStart" }
  | false {
  if (salePrice === null)
    return (saleStarts ?? saleEnds) !== null && { field: "salePrice", problem: "salePriceMissing" };
  if (salePrice >= price) return { field: "salePrice", problem: "saleNotLower" };
  return (
    saleStarts !== null &&
    saleEnds !== null &&
    saleEnds < saleStarts && { field: "saleEnds", problem: "endsBeforeStart" }
  );
}
