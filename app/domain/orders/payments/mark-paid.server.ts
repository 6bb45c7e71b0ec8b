import { db } from "~/.server/platform/db/database";
import { instant } from "~/.server/platform/db/values";
import type { Halalas } from "~/domain/shared/money";
import type { ManualMethod, OrderMethod } from "~/domain/shared/payment-methods";
import { isGatewayMethod } from "~/domain/shared/payment-methods";
import { done, type Result, refuse } from "~/domain/shared/result";
import { anonymizeClosedOrders } from "../anonymize.server";
import { sendRecipientLink } from "../gifts/recipient-link.server";
import { recordEvent } from "../history.server";
import { issueDebitNote, issueInvoice } from "../invoices/invoices.server";
import type { OrderRow } from "../lock.server";
import { changeOrder } from "../lock.server";
import { type Author, OPEN_STATUSES, STATUS } from "../status";
import { schedulePaymentSync, staffIdOf } from "./ledger.server";
import { amountDue, cashToCollect } from "./payment";

/** Records that the money has come. Doing so twice changes nothing. For a gateway's order, only its confirmation counts. */
interface Received {
  method: OrderMethod;
  amount: Halalas;
  paymentId?: number;
  /** The driver who took it. */
  heldBy?: number;
}

/** Records money for a locked order, and issues its document: the invoice for the first, and a debit note for each later one. */
export async function receivePayment(order: OrderRow, { method, ...received }: Received, by: Author): Promise<void> {
  const { id: orderId } = order;
  const { amount, paymentId } = received;
  const isFirst = order.paymentStatus === "unpaid";
  if (method !== "none" && amount > 0)
    await db()
      .insertInto("orderPayments")
      .values({ ...received, orderId, method, staffId: staffIdOf(by), at: instant() })
      .execute();
  await db()
    .updateTable("orders")
    .set({
      paymentStatus: "paid",
      paid: order.paid + amount,
      payBy: null,
      ...(order.paid === 0 && { paymentMethod: method }),
      // A link that has been paid, or overtaken, must not come back to life with the next change.
      ...((paymentId || order.paid + amount === order.total) && { linkAmount: null }),
    })
    .where("id", "=", orderId)
    .execute();
  await schedulePaymentSync(orderId);
  await recordEvent(order, "paid", by, { amount, method });
  if (isFirst && OPEN_STATUSES.includes(order.status)) await sendRecipientLink(order);
  await (isFirst ? issueInvoice(orderId) : issueDebitNote(orderId, amount, method));
  await anonymizeClosedOrders(order.customerId);
}

/** Records that the whole total has come, by the order's own method. Doing so twice changes nothing. A gateway's order is paid only by its confirmation. */
export function markPaid(orderId: number, by: Author = "shop"): Promise<Result> {
  return changeOrder(orderId, async (order) => {
    if (order.paymentStatus !== "unpaid") return done;
    if (isGatewayMethod(order.paymentMethod)) return refuse("awaitsGateway");
    await receivePayment(order, { method: order.paymentMethod, amount: order.total }, by);
    return done;
  });
}

/** Staff record all or part of what is due. `seenDue` is what their page showed, so that a stale one records nothing. */
export function recordPayment(
  orderId: number,
  { method, amount, seenDue }: { method: ManualMethod; amount: Halalas; seenDue: Halalas },
  by: Author,
): Promise<Result> {
  return changeOrder(orderId, async (order) => {
    const checked = checkAgainstDue(order, amount, seenDue);
    if (checked.ok) await receivePayment(order, { method, amount }, by);
    return checked;
  });
}

export function checkAgainstDue(order: OrderRow, amount: Halalas, seenDue: Halalas): Result {
  const due = amountDue(order);
  if (due !== seenDue) return refuse("dueChanged", { details: { amount: due } });
  return amount > 0 && amount <= due ? done : refuse("refundRange", { field: "amount", details: { amount: due } });
}

/** For a batch, which must not mark a transfer paid, or tell a driver who has yet to leave to collect nothing. */
export function collectCash(orderId: number, by: Author): Promise<Result> {
  return changeOrder(orderId, async (order) => {
    const amount = cashToCollect(order);
    if (amount === 0 || order.status !== STATUS.delivered) return refuse("statusChanged");
    await receivePayment(order, { method: "cash", amount }, by);
    return done;
  });
}
