import type { TFunction } from "i18next";
import type { InvoiceSheet, WithheldSheet } from "~/components/orders/invoice-sheet";
import { subtotalOf } from "~/domain/cart/totals";
import { qrCodeOf } from "~/domain/orders/gifts/qr-code.server";
import type { Invoice } from "~/domain/orders/invoices/invoice";
import { invoicesOf } from "~/domain/orders/invoices/invoices.server";
import { zatcaTextOf } from "~/domain/orders/invoices/zatca.server";
import { formatDate, formatInstant } from "~/domain/shared/format";
import { formatRiyals, type Halalas } from "~/domain/shared/money";
import { formatNationalAddress } from "~/domain/shared/parties";
import type { NetLine } from "~/domain/zatca/amounts";
import { netAmounts } from "~/domain/zatca/amounts";
import type { ElectronicDocument } from "~/domain/zatca/documents.server";
import { electronicDocumentsOf } from "~/domain/zatca/documents.server";
import type { Bilingual } from "~/i18n/locale";
import { translatorFor } from "~/i18n/resources.server";
import { found } from "../respond";

type Translate = (t: TFunction) => string;

/** An order's documents, translated into both languages at once, which only the server can do. */
export async function invoiceSheetsOf(orderId: number): Promise<(InvoiceSheet | WithheldSheet)[]> {
  const [en, ar] = [translatorFor("en"), translatorFor("ar")];
  const both = (translate: Translate): Bilingual => ({ en: translate(en), ar: translate(ar) });
  const electronic = await electronicDocumentsOf(orderId);
  return (await invoicesOf(orderId)).map((invoice) => {
    const signed = electronic.get(invoice.number);
    return signed?.isWithheld ? { number: invoice.number, isWithheld: true } : toSheet(invoice, signed, both);
  });
}

/** A document's signed XML, once its buyer may have it. */
export async function sendInvoiceXml(orderId: number, number: string): Promise<Response> {
  const { xml, isWithheld } = found((await electronicDocumentsOf(orderId)).get(number));
  const headers = {
    "Content-Type": "application/xml; charset=utf-8",
    "Content-Disposition": `attachment; filename="${number}.xml"`,
  };
  return new Response(found(isWithheld ? undefined : xml), { headers });
}

function toSheet(
  invoice: Invoice,
  signed: ElectronicDocument | undefined,
  both: (translate: Translate) => Bilingual,
): InvoiceSheet {
  const { kind, seller, handover, lines, discount, deliveryFee, total, vat, vatPercent } = invoice;
  const changes = invoice.credits ?? invoice.debits;
  const riyals = (amount: Halalas): string => formatRiyals(amount, true);
  const row = (label: Translate, value: Bilingual | string | null | undefined | false): InvoiceSheet["facts"] =>
    value ? [{ label: both(label), value }] : [];
  const qrText = signed?.qr ?? zatcaTextOf(invoice);
  const [legal, buyer] = [signed?.seller, signed?.document.buyer];
  // A company's invoice must give each line's price before VAT, and its VAT.
  const netLines = signed && buyer && netAmounts(signed.document).lines;

  return {
    number: invoice.number,
    title: both((t) => t(`invoice.kinds.${buyer && kind === "taxInvoice" ? "standardInvoice" : kind}`)),
    seller: legal?.name ?? seller.name,
    hasXml: buyer !== undefined,
    code: qrText === undefined ? undefined : qrCodeOf(qrText),
    facts: [
      ...row((t) => t("invoice.number"), invoice.number),
      ...row(
        (t) => t("invoice.issuedAt"),
        both((t) => formatInstant(t, invoice.issuedAt)),
      ),
      ...row((t) => t("invoice.credits"), changes?.number),
      ...row(
        (t) => t("invoice.reason"),
        changes && (changes.note ?? both((t) => t(`invoice.reasons.${changes.reason}`))),
      ),
      ...row((t) => t("invoice.sellerAddress"), legal ? formatNationalAddress(legal) : seller.address),
      ...row((t) => t("footer.vatNumber"), seller.vatNumber),
      ...row((t) => t("footer.commercialRegistration"), legal?.commercialRegistration ?? seller.commercialRegistration),
      ...row((t) => t("invoice.buyer"), buyer?.name),
      ...row((t) => t("invoice.buyerVatNumber"), buyer?.vatNumber),
      ...row((t) => t("invoice.buyerAddress"), buyer && formatNationalAddress(buyer)),
      ...row((t) => t("tracking.number"), String(invoice.orderId)),
      ...row(
        (t) => t(handover.deliveryType === "pickup" ? "invoice.pickupPlace" : "invoice.deliveryPlace"),
        handover.place,
      ),
      ...row(
        (t) => t("invoice.day"),
        both((t) => formatDate(t, handover.day)),
      ),
      ...row(
        (t) => t("order.paymentMethod"),
        both((t) => t(`payment.methods.${invoice.paymentMethod}`)),
      ),
    ],
    headings: (netLines
      ? (["item", "quantity", "netPrice", "lineVat", "amount"] as const)
      : (["item", "quantity", "price", "amount"] as const)
    ).map((name) => both((t) => t(`invoice.${name}`))),
    lines: (lines.length > 0 ? lines : [{ name: both((t) => t("invoice.partRefund")), quantity: 1, price: total }]).map(
      ({ name, quantity, price }, index) => ({
        index,
        name,
        figures: [String(quantity), ...priceFigures(price, netLines?.[index]).map(riyals), riyals(price * quantity)],
      }),
    ),
    sums: [
      ...row(
        (t) => t(qrText ? "invoice.subtotalWithVat" : "totals.subtotal"),
        (discount > 0 || deliveryFee > 0) && riyals(subtotalOf(lines)),
      ),
      ...row((t) => t("totals.discount"), discount > 0 && `−${riyals(discount)}`),
      ...row((t) => t("totals.delivery"), deliveryFee > 0 && riyals(deliveryFee)),
      ...row((t) => t("invoice.net"), qrText && riyals(total - vat)),
      ...row((t) => t("invoice.vat", { percent: vatPercent }), qrText && riyals(vat)),
      ...row((t) => t(qrText ? "invoice.totalWithVat" : "totals.total"), riyals(total)),
    ],
    notes: [
      both((t) => t(qrText && !buyer ? "invoice.pricesWithVat" : "invoice.prices")),
      ...(invoice.credits ? [] : [invoice.returnTerms]),
    ],
  };
}

function priceFigures(price: Halalas, line: NetLine | undefined): Halalas[] {
  return line ? [Math.round(line.net / line.quantity), line.vat] : [price];
}
