import type { Halalas } from "../money/halalas";
import type { Bilingual } from "../text/locale";
import type { Day } from "../time/riyadh";

export interface Takings {
  orders: number;
  total: Halalas;
  vat: Halalas;
}

export interface Sales extends Takings {
  days: (Takings & { day: Day })[];
  /** `total` is at the prices paid, before add-ons and coupons. */
  bestSellers: { id: number; name: Bilingual; quantity: number; total: Halalas }[];
}
