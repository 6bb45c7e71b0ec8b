import { sql } from "kysely";
import { db } from "~/.server/platform/db/database";
import { instant } from "~/.server/platform/db/values";
import { subtotalOf } from "~/domain/cart/totals";
import { vatPercentOf } from "~/domain/settings/settings";
import { getSettings } from "~/domain/settings/settings.server";
import { groupBy } from "~/domain/shared/batches";
import { documentNumber } from "~/domain/shared/document-numbers.server";
import { type Halalas, vatWithin } from "~/domain/shared/money";
import type { Company } from "~/domain/shared/parties";
import type { OrderMethod } from "~/domain/shared/payment-methods";
import { addToChain } from "~/domain/zatca/chain.server";
import { electronicDocumentsOf } from "~/domain/zatca/documents.server";
import type { Locale } from "~/i18n/locale";
import { translatorFor } from "~/i18n/resources.server";
import { loadOrder } from "../load-orders.server";
import type { Order } from "../order";
import type { InvoiceLine } from "./invoice";
import { type CreditReason, type Invoice, SERIES } from "./invoice";
import { toTaxDocument } from "./tax-document.server";

/** Keeps a line's name, in both languages together, well within what ZATCA takes. */
const LONGEST_GOODS = 300;

// Call these inside the transaction that records the money, holding the order's lock, and after any lock on stock,
// slots or coupons: the counter's row is held to the end, and every payment in the shop waits for it.

/** An order's invoice first, then its debit and credit notes. Empty until it is paid. */
export async function invoicesOf(orderId: number): Promise<Invoice[]> {
  const rows = await db()
    .selectFrom("invoices")
    .select("contents")
    .where("orderId", "=", orderId)
    .orderBy("id")
    .execute();
  return rows.map(({ contents }) => JSON.parse(contents));
}

/** Issues the order's one invoice, for its first payment, unless it has it already. */
export async function issueInvoice(orderId: number): Promise<void> {
  const order = await loadOrder(orderId);
  if (!order || (await invoicesOf(orderId)).length > 0) return;
  const settings = await getSettings();
  const { name, address, commercialRegistration, vatNumber } = settings;
  const { discount, deliveryFee, total } = order.totals;
  // The order keeps the rate that its buyer was shown, unless the shop has registered for VAT, or left it, since.
  const vatPercent = (vatNumber && order.totals.vatPercent) || vatPercentOf(settings);
  const vat = vatWithin(total, vatPercent);
  if (vatPercent !== order.totals.vatPercent)
    await db().updateTable("orders").set({ vatPercent, vat }).where("id", "=", orderId).execute();

  await issue(order.company, {
    kind: vatNumber ? "taxInvoice" : "receipt",
    orderId,
    seller: { name, address, commercialRegistration, vatNumber },
    handover: { deliveryType: order.deliveryType, place: order.place, day: order.window.day },
    paymentMethod: order.paymentMethod,
    returnTerms: settings.returnTerms,
    vatPercent,
    ...(order.paid === total
      ? { lines: itemsOf(order), discount, deliveryFee, total, vat }
      : { ...lumpSum("deposit", order, order.paid), vat: vatWithin(order.paid, vatPercent) }),
  });
}

const itemsOf = ({ lines }: Order): InvoiceLine[] =>
  lines.flatMap((line) => [line, ...line.addons]).map(({ name, quantity, price }) => ({ name, quantity, price }));

/** An amount that is not the price of any goods, as one line that says what it is towards. */
function lumpSum(
  kind: "deposit" | "balance",
  order: Order,
  total: Halalas,
): Pick<Invoice, "lines" | "discount" | "deliveryFee" | "total"> {
  const nameIn = (locale: Locale): string => {
    const goods = itemsOf(order)
      .map(({ name, quantity }) => `${quantity} × ${name[locale]}`)
      .join(locale === "ar" ? "، " : ", ");
    return translatorFor(locale)(`invoice.${kind}`, {
      goods: goods.length > LONGEST_GOODS ? `${[...goods].slice(0, LONGEST_GOODS).join("")}…` : goods,
    });
  };
  return {
    lines: [{ name: { en: nameIn("en"), ar: nameIn("ar") }, quantity: 1, price: total }],
    discount: 0,
    deliveryFee: 0,
    total,
  };
}

/** Bills a later payment. It lists the goods that were added since, where it pays for exactly those. */
export async function issueDebitNote(orderId: number, amount: Halalas, paymentMethod: OrderMethod): Promise<void> {
  const [order, documents] = [await loadOrder(orderId), await invoicesOf(orderId)];
  const [invoice] = documents;
  if (!order || !invoice) throw new Error(`Order ${orderId} has no invoice to add to`);
  const bills = documents.filter(({ credits }) => !credits);
  const counted = [
    ...itemsOf(order),
    ...bills.flatMap(({ lines }) => lines).map((line) => ({ ...line, quantity: -line.quantity })),
  ];
  const added = [...groupBy(counted, ({ name, price }) => `${price} ${name.en}`).values()]
    .map((same) => ({ ...same[0], quantity: same.reduce((sum, line) => sum + line.quantity, 0) }))
    .filter(({ quantity }) => quantity !== 0);
  const isExact = added.every(({ quantity }) => quantity > 0) && subtotalOf(added) === amount;
  await issue(await buyerOf(invoice), {
    ...invoice,
    ...lumpSum("balance", order, amount),
    ...(isExact && { lines: added }),
    paymentMethod,
    kind: invoice.kind === "taxInvoice" ? "debitNote" : "receipt",
    vat: vatOfNext(bills, amount, invoice.vatPercent),
    debits: { number: invoice.number, reason: "balance" },
  });
}

const sumOf = (documents: Invoice[]): Halalas => documents.reduce((sum, { total }) => sum + total, 0);

/** Rounded on the running total, so that the parts of a whole order carry exactly its VAT. */
const vatOfNext = (earlier: Invoice[], amount: Halalas, percent: number): Halalas =>
  vatWithin(sumOf(earlier) + amount, percent) - vatWithin(sumOf(earlier), percent);

/** The invoice's own buyer, as the owner may have corrected it. */
const buyerOf = async ({ orderId, number }: Invoice): Promise<Company | undefined> =>
  (await electronicDocumentsOf(orderId)).get(number)?.document.buyer;

/** Credits part or all of an invoiced order. Crediting more than is left of it is a fault. */
export async function issueCreditNote(
  orderId: number,
  amount: Halalas,
  reason: CreditReason,
  note?: string,
): Promise<void> {
  const documents = await invoicesOf(orderId);
  const [invoice] = documents;
  const [bills, credits] = [documents.filter((one) => !one.credits), documents.filter((one) => one.credits)];
  if (!invoice || amount <= 0 || amount > sumOf(bills) - sumOf(credits)) {
    throw new Error(`Order ${orderId} has no invoice with ${amount} halalas left to credit`);
  }
  const isWhole = documents.length === 1 && amount === invoice.total;
  await issue(await buyerOf(invoice), {
    ...invoice,
    ...(!isWhole && { lines: [], discount: 0, deliveryFee: 0 }),
    kind: invoice.kind === "taxInvoice" ? "creditNote" : "refundReceipt",
    total: amount,
    vat: vatOfNext(credits, amount, invoice.vatPercent),
    credits: { number: invoice.number, reason, note },
  });
}

async function issue(buyer: Company | undefined, draft: Omit<Invoice, "number" | "issuedAt">): Promise<void> {
  const series = SERIES[draft.kind];
  const { last } = await db()
    .insertInto("invoiceCounters")
    .values({ series, last: 1 })
    .onConflict((conflict) => conflict.column("series").doUpdateSet({ last: sql`invoice_counters.last + 1` }))
    .returning("last")
    .executeTakeFirstOrThrow();
  const invoice: Invoice = { ...draft, number: documentNumber(series, last), issuedAt: instant() };
  await db()
    .insertInto("invoices")
    .values({ orderId: invoice.orderId, number: invoice.number, contents: JSON.stringify(invoice) })
    .execute();
  const { vatNumber } = invoice.seller;
  if (vatNumber) await addToChain(invoice.orderId, toTaxDocument(invoice, vatNumber, buyer));
}
