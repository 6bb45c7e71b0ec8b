import { db, transaction } from "~/.server/platform/db/database";
import { instant } from "~/.server/platform/db/values";
import type { Halalas } from "~/domain/shared/money";
import { done, type Result, refuse } from "~/domain/shared/result";
import { anonymizeClosedOrders } from "../anonymize.server";
import { changeStatus } from "../change-status.server";
import { recordEvent } from "../history.server";
import { issueCreditNote } from "../invoices/invoices.server";
import { changeOrder, lockOrder, type OrderRow } from "../lock.server";
import { notify } from "../notify.server";
import { type Author, isBeforeDispatch, OPEN_STATUSES, STATUS, statusName } from "../status";
import {
  addRefund,
  owedThrough,
  type PaymentRow,
  queueGatewayRefunds,
  type RefundRow,
  refundedThrough,
  refundsOf,
  refundsThrough,
  reloadPayment,
  staffIdOf,
} from "./ledger.server";
import { leftToRefund, owedByHand, totalOf } from "./payment";
import type { RefundRequest } from "./schemas";

/**
 * Refunds part of a paid order, or else all that is left of it. Cash or a transfer has been given back by hand, and
 * is only recorded. A gateway's refund is queued, and counts once the gateway has made it.
 */
export function recordRefund(orderId: number, by: Author, request?: RefundRequest): Promise<Result> {
  return changeOrder(orderId, async (order) => {
    const left = leftToRefund({ ...order, refunds: await refundsOf(orderId) });
    if (request && request.seenLeft !== left) return refuse("refundChanged");
    if (order.paymentStatus !== "paid" || left === 0) return refuse("statusChanged");

    const amount = request?.amount ?? left;
    if (amount <= 0 || amount > left) return refuse("refundRange", { field: "amount", details: { amount: left } });
    if (amount === left && OPEN_STATUSES.includes(order.status)) return refuse("refundWhileOpen", { field: "amount" });

    const terms = { orderId, note: request?.note, staffId: staffIdOf(by) };
    const byHand = await queueGatewayRefunds(amount, terms);
    if (byHand > 0) await completeRefund(order, await addRefund({ ...terms, amount: byHand }));
    return done;
  });
}

/** Records that staff have given back what a lowered total left them owing. `seenOwed` is what their page showed. */
export function recordGivenBack(orderId: number, seenOwed: Halalas, by: Author): Promise<Result> {
  return changeOrder(orderId, async (order) => {
    const owed = owedByHand(await refundsOf(orderId));
    if (owed.length === 0 || totalOf(owed) !== seenOwed) return refuse("refundChanged");
    for (const refund of owed) await completeRefund(order, { ...refund, staffId: staffIdOf(by) });
    await anonymizeClosedOrders(order.customerId);
    return done;
  });
}

/** Completes the refunds that what a gateway has returned now covers, and any that was made in its own dashboard. */
export async function completeGatewayRefunds(payment: PaymentRow): Promise<void> {
  // One to a transaction, so that no stock is locked after the credit notes' counter.
  while (await transaction(() => completeNextRefund(payment)));
}

async function completeNextRefund({ id, orderId }: PaymentRow): Promise<boolean> {
  const order = await lockOrder(orderId);
  const payment = await reloadPayment({ id });
  if (!order || payment.state !== "paid") return false;
  const unasked = -(await owedThrough(payment));
  if (unasked > 0) await addRefund({ orderId, amount: unasked, paymentId: id });

  const next = (await refundsThrough(payment)).find(({ madeAt }) => madeAt === null);
  if (!next || payment.returned < payment.surplus + (await refundedThrough(payment)) + next.amount) return false;
  await completeRefund(order, next);
  return true;
}

async function completeRefund(order: OrderRow, { id, amount, note, staffId, isAdjustment }: RefundRow): Promise<void> {
  const by = staffId === null ? "shop" : { id: staffId };
  await db().updateTable("refunds").set({ madeAt: instant() }).where("id", "=", id).execute();
  // The total and what is paid of it came down when the order was changed.
  if (isAdjustment) {
    await issueCreditNote(order.id, amount, "changed");
    return recordEvent(order, "refund", by, { amount });
  }

  const refunded = order.refunded + amount;
  const isWhole = refunded === order.paid;
  // Only a refund from a gateway's side can leave an open order with no money behind it.
  const mustCancel = isWhole && isBeforeDispatch(order.status);
  if (mustCancel) await changeStatus(order.id, STATUS.cancelled, by);
  const status = mustCancel ? STATUS.cancelled : order.status;

  await db()
    .updateTable("orders")
    .set({ refunded, paymentStatus: isWhole ? "refunded" : "paid" })
    .where("id", "=", order.id)
    .execute();
  const name = statusName(status);
  const reason = name === "cancelled" || name === "rejected" ? name : "goodwill";
  await issueCreditNote(order.id, amount, reason, note ?? undefined);
  await recordEvent({ id: order.id, status }, "refund", by, { amount });
  if (isWhole && status === STATUS.outForDelivery) await notify(order.id, "refundedOnTheRoad");
  if (isWhole && !OPEN_STATUSES.includes(status)) await changeStatus(order.id, STATUS.refunded, by);
}
