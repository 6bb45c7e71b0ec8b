import type { Settings } from "~/domain/settings/settings";
import type { Halalas } from "~/domain/shared/money";
import type { Company } from "~/domain/shared/parties";
import type { OrderMethod } from "~/domain/shared/payment-methods";
import type { Day } from "~/domain/shared/time";

/** All that ZATCA is told of a sale or a refund. Amounts include VAT, as they were charged. */
export interface TaxDocument {
  type: "invoice" | "credit" | "debit";
  number: string;
  issuedAt: string;
  /** The seller's, when it was issued. */
  vatNumber: string;
  /** With one it is a standard document, which ZATCA clears. Without, it is simplified, and reported. */
  buyer?: Company;
  supplyDay: Day;
  paymentMethod: OrderMethod;
  lines: { name: string; quantity: number; price: Halalas }[];
  discount: Halalas;
  deliveryFee: Halalas;
  total: Halalas;
  vat: Halalas;
  vatPercent: number;
  /** A note names the invoice that it changes. */
  changes?: { number: string; reason: string };
}

export interface Seller extends Company {
  commercialRegistration: string;

  groupTin: string | null;
}

/** Nothing, until the owner has given every part. */
export function sellerOf({ legalSeller, vatNumber, commercialRegistration }: Settings): Seller | undefined {
  return legalSeller && vatNumber && commercialRegistration
    ? { ...legalSeller, vatNumber, commercialRegistration }
    : undefined;
}

export const isVatGroup = (vatNumber: string): boolean => vatNumber[10] === "1";

/** A document's place in its unit's chain. */
export interface ChainLink {
  uuid: string;
  counter: number;
  previousHash: string;
}
