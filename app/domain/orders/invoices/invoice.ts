import type { DeliveryType } from "~/domain/delivery/places";
import type { Halalas } from "~/domain/shared/money";
import type { Day } from "~/domain/shared/time";
import type { Bilingual } from "~/i18n/locale";
import type { Order } from "../order";

/** Each kind is numbered by itself, after this prefix. A shop with no VAT number issues only the last two. */
export const SERIES = {
  taxInvoice: "INV",
  creditNote: "CN",
  debitNote: "DN",
  receipt: "RC",
  refundReceipt: "RR",
} as const;
export type InvoiceKind = keyof typeof SERIES;

export interface InvoiceLine {
  name: Bilingual;
  quantity: number;
  price: Halalas;
}

/** Why money went back: the order was called off or changed, or else something was wrong with it. */
export type CreditReason = "cancelled" | "rejected" | "goodwill" | "changed";

/** Everything that a document says, as it was when issued. It names no buyer, so it outlives a deleted account. */
export interface Invoice {
  kind: InvoiceKind;
  number: string;
  issuedAt: string;
  orderId: number;
  seller: {
    name: Bilingual;
    address: Bilingual | null;
    commercialRegistration: string | null;
    vatNumber: string | null;
  };
  handover: { deliveryType: DeliveryType; place: Bilingual; day: Day };
  paymentMethod: Order["paymentMethod"];
  returnTerms: Bilingual;
  /** Empty in a credit for part of an order. */
  lines: InvoiceLine[];
  discount: Halalas;
  deliveryFee: Halalas;
  total: Halalas;
  vat: Halalas;
  vatPercent: number;
  /** Only in a credit: the document that it reduces. `note` is what the owner wrote. */
  credits?: { number: string; reason: CreditReason; note?: string };
  /** Only in the document of a later payment: the invoice that it adds to. */
  debits?: { number: string; reason: "balance"; note?: undefined };
}
