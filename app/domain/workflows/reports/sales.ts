import type { Source } from "~/domain/orders/order";
import type { Halalas } from "~/domain/shared/money";
import type { Day } from "~/domain/shared/time";
import type { Bilingual } from "~/i18n/locale";

export interface Revenue {
  orders: number;
  total: Halalas;
  vat: Halalas;
}

type Share = Omit<Revenue, "vat">;

export interface Sales extends Revenue {
  days: (Revenue & { day: Day })[];
  /** The best first. An order with no branch has no name. */
  byBranch: (Share & { id: number; name?: Bilingual })[];
  bySource: (Share & { source: Source })[];
  /** `total` is after coupons and refunds, and without add-ons. */
  bestSellers: { id: number; name: Bilingual; quantity: number; total: Halalas }[];
}
