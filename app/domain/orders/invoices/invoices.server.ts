import { sql } from "kysely";
import { db } from "~/.server/platform/db/database";
import { instant } from "~/.server/platform/db/values";
import { vatPercentOf } from "~/domain/settings/settings";
import { getSettings } from "~/domain/settings/settings.server";
import { documentNumber } from "~/domain/shared/document-numbers.server";
import { type Halalas, vatWithin } from "~/domain/shared/money";
import type { Company } from "~/domain/shared/parties";
import { addToChain } from "~/domain/zatca/chain.server";
import { electronicDocumentsOf } from "~/domain/zatca/documents.server";
import { loadOrder } from "../load-orders.server";
import { type CreditReason, type Invoice, SERIES } from "./invoice";
import { toTaxDocument } from "./tax-document.server";

// Call these inside the transaction that records the money, holding the order's lock, and after any lock on stock,
// slots or coupons: the counter's row is held to the end, and every payment in the shop waits for it.

/** An order's invoice first, then its credit notes. Empty until it is paid. */
export async function invoicesOf(orderId: number): Promise<Invoice[]> {
  const rows = await db()
    .selectFrom("invoices")
    .select("contents")
    .where("orderId", "=", orderId)
    .orderBy("id")
    .execute();
  return rows.map(({ contents }) => JSON.parse(contents));
}

/** Issues the order's one invoice, unless it has it already. */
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
    lines: order.lines
      .flatMap((line) => [line, ...line.addons])
      .map((item) => ({ name: item.name, quantity: item.quantity, price: item.price })),
    discount,
    deliveryFee,
    total,
    vatPercent,
    vat,
  });
}

/** Credits part or all of an invoiced order. Crediting more than is left of it is a fault. */
export async function issueCreditNote(
  orderId: number,
  amount: Halalas,
  reason: CreditReason,
  note?: string,
): Promise<void> {
  const [invoice, ...earlier] = await invoicesOf(orderId);
  const credited = earlier.reduce((sum, credit) => sum + credit.total, 0);
  if (!invoice || amount <= 0 || credited + amount > invoice.total) {
    throw new Error(`Order ${orderId} has no invoice with ${amount} halalas left to credit`);
  }
  // The invoice's own buyer, as the owner may have corrected it.
  const buyer = (await electronicDocumentsOf(orderId)).get(invoice.number)?.document.buyer;
  await issue(buyer, {
    ...invoice,
    ...(amount < invoice.total && { lines: [], discount: 0, deliveryFee: 0 }),
    kind: invoice.kind === "taxInvoice" ? "creditNote" : "refundReceipt",
    total: amount,
    // Rounded on the running total, so that credits of a whole order return exactly its VAT.
    vat: vatWithin(credited + amount, invoice.vatPercent) - vatWithin(credited, invoice.vatPercent),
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
