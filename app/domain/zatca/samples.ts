import type { Company } from "~/domain/shared/parties";
import { dayOf } from "~/domain/shared/time";
import type { TaxDocument } from "./document";

const BUYER: Company = {
  name: "Sample Buyer",
  vatNumber: "399999999800003",
  street: "Sample Street",
  buildingNumber: "1111",
  district: "Sample District",
  city: "Riyadh",
  postalCode: "12222",
};

/** What ZATCA asks to see before it issues a production certificate: each type of document, simplified and standard. */
export function sampleDocuments(vatNumber: string, now: Date): TaxDocument[] {
  const sale = {
    vatNumber,
    issuedAt: now.toISOString(),
    supplyDay: dayOf(now),
    paymentMethod: "cash" as const,
    lines: [{ name: "Sample bouquet", quantity: 1, price: 11_500 }],
    discount: 0,
    deliveryFee: 0,
    total: 11_500,
    vat: 1500,
    vatPercent: 15,
  };
  return [undefined, BUYER].flatMap((buyer) => {
    const number = (type: string): string => `SAMPLE-${buyer ? "STANDARD" : "SIMPLIFIED"}-${type.toUpperCase()}`;
    return (["invoice", "credit", "debit"] as const).map((type) => ({
      ...sale,
      type,
      buyer,
      number: number(type),
      changes: type === "invoice" ? undefined : { number: number("invoice"), reason: "A sample" },
    }));
  });
}
