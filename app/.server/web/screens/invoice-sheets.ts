import type { TFunction } from "i18next";
import type { InvoiceSheet } from "~/components/orders/invoice-sheet";
import { subtotalOf } from "~/domain/cart/totals";
import { qrCodeOf } from "~/domain/orders/gifts/qr-code.server";
import type { Invoice } from "~/domain/orders/invoices/invoice";
import { invoicesOf } from "~/domain/orders/invoices/invoices.server";
import { zatcaTextOf } from "~/domain/orders/invoices/zatca.server";
import { formatDate, formatInstant } from "~/domain/shared/format";
import { formatRiyals, type Halalas } from "~/domain/shared/money";
import type { Bilingual } from "~/i18n/locale";
import { translatorFor } from "~/i18n/resources.server";

type Translate = (t: TFunction) => string;

/** An order's documents, translated into both languages at once, which only the server can do. */
export async function invoiceSheetsOf(orderId: number): Promise<InvoiceSheet[]> {
  const [en, ar] = [translatorFor("en"), translatorFor("ar")];
  return (await invoicesOf(orderId)).map((invoice) =>
    toSheet(invoice, (translate) => ({ en: translate(en), ar: translate(ar) })),
  );
}

function toSheet(invoice: Invoice, both: (translate: Translate) => Bilingual): InvoiceSheet {
  const { kind, seller, handover, credits, lines, discount, deliveryFee, total, vat, vatPercent } = invoice;
  const riyals = (amount: Halalas): string => formatRiyals(amount, true);
  const row = (label: Translate, value: Bilingual | string | null | undefined | false): InvoiceSheet["facts"] =>
    value ? [{ label: both(label), value }] : [];
  const qrText = zatcaTextOf(invoice);

  return {
    number: invoice.number,
    title: both((t) => t(`invoice.kinds.${kind}`)),
    seller: seller.name,
    code: qrText === undefined ? undefined : qrCodeOf(qrText),
    facts: [
      ...row((t) => t("invoice.number"), invoice.number),
      ...row(
        (t) => t("invoice.issuedAt"),
        both((t) => formatInstant(t, invoice.issuedAt)),
      ),
      ...row((t) => t("invoice.credits"), credits?.number),
      ...row(
        (t) => t("invoice.reason"),
        credits && (credits.note ?? both((t) => t(`invoice.reasons.${credits.reason}`))),
      ),
      ...row((t) => t("invoice.sellerAddress"), seller.address),
      ...row((t) => t("footer.vatNumber"), seller.vatNumber),
      ...row((t) => t("footer.commercialRegistration"), seller.commercialRegistration),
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
    headings: (["item", "quantity", "price", "amount"] as const).map((name) => both((t) => t(`invoice.${name}`))),
    lines: (lines.length > 0 ? lines : [{ name: both((t) => t("invoice.partRefund")), quantity: 1, price: total }]).map(
      ({ name, quantity, price }, index) => ({
        index,
        name,
        figures: [String(quantity), riyals(price), riyals(price * quantity)],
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
      both((t) => t(qrText ? "invoice.pricesWithVat" : "invoice.prices")),
      ...(credits ? [] : [invoice.returnTerms]),
    ],
  };
}
