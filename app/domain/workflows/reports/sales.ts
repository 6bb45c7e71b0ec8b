import type { Halalas } from "~/domain/shared/money";
import type { Day } from "~/domain/shared/time";
import type { Bilingual } from "~/i18n/locale";

export interface Revenue {
  orders: number;
  total: Halalas;
  vat: Halalas;
}

export interface Sales extends Revenue {
  days: (Revenue & { day: Day })[];
  /** `total` is after coupons and refunds, and without add-ons. */
  bestSellers: { id: number; name: Bilingual; quantity: number; total: Halalas }[];
}
