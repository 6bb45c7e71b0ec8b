import type { ParseKeys } from "i18next";
import type { Company } from "~/domain/shared/parties";
import type { TaxDocument } from "~/domain/zatca/document";
import type { Bilingual } from "~/i18n/locale";
import { translatorFor } from "~/i18n/resources.server";
import type { Invoice } from "./invoice";

const inBoth = ({ ar, en }: Bilingual): string => (ar === en ? ar : `${ar} | ${en}`);
const textInBoth = (key: ParseKeys): string => inBoth({ ar: translatorFor("ar")(key), en: translatorFor("en")(key) });

export function toTaxDocument(invoice: Invoice, vatNumber: string, buyer: Company | undefined): TaxDocument {
  const { number, issuedAt, paymentMethod, discount, deliveryFee, total, vat, vatPercent, credits, debits } = invoice;
  const changes = credits ?? debits;
  const lines = invoice.lines.map((line) => ({ ...line, name: inBoth(line.name) }));
  return {
    type: credits ? "credit" : debits ? "debit" : "invoice",
    number,
    issuedAt,
    vatNumber,
    buyer,
    supplyDay: invoice.handover.day,
    paymentMethod,
    // ZATCA wants a line even in a credit for part of an order.
    lines: lines.length > 0 ? lines : [{ name: textInBoth("invoice.partRefund"), quantity: 1, price: total }],
    discount,
    deliveryFee,
    total,
    vat,
    vatPercent,
    changes: changes && {
      number: changes.number,
      reason: changes.note ?? textInBoth(`invoice.reasons.${changes.reason}`),
    },
  };
}
