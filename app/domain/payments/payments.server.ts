import { db, transaction } from "~/.server/db/database";
import { instant } from "~/.server/db/values";
import { sendRecipientLink } from "../gifts/recipient-link.server";
import { issueCreditNote, issueInvoice } from "../invoices/invoices.server";
import { storeUpload } from "../media/store-upload.server";
import type { Upload } from "../media/upload";
import { keepForOrder, releaseFromOrder } from "../media/uploads.server";
import { enqueue } from "../messages/outbox.server";
import { changeStatus, lockOrder } from "../orders/change-status.server";
import { recordEvent } from "../orders/history.server";
import { mayRefund } from "../orders/staff-order";
import { type Author, OPEN_STATUSES, STATUS, statusName } from "../orders/status";
import { done, type Result, refuse } from "../result";
import { transferDeadline } from "./transfer";

/** Records that the money has come. Doing so twice changes nothing. */
export function markPaid(orderId: number, by: Author = "shop"): Promise<Result> {
  return transaction(async () => {
    const order = await lockOrder(orderId);
    if (!order) return refuse("notFound");
    if (order.paymentStatus !== "unpaid") return done;
    await db().updateTable("orders").set({ paymentStatus: "paid", payBy: null }).where("id", "=", orderId).execute();
    await recordEvent(order, "paid", by);
    if (OPEN_STATUSES.includes(order.status)) await sendRecipientLink(order);
    await issueInvoice(orderId);
    return done;
  });
}

/** For a batch, in which a transfer or an order that was called off must not be marked paid by accident. */
export function collectCash(orderId: number, by: Author): Promise<Result> {
  return transaction(async () => {
    const order = await lockOrder(orderId);
    const isDue = order?.paymentMethod === "cash" && order.paymentStatus === "unpaid" && order.releasedAt === null;
    return isDue ? markPaid(orderId, by) : refuse("statusChanged");
  });
}

/** Records that a closed order's money has been given back in full. */
export function recordRefund(orderId: number, by: Author): Promise<Result> {
  return transaction(async () => {
    const order = await lockOrder(orderId);
    if (!order) return refuse("notFound");
    if (!mayRefund({ ...order, totals: order })) return refuse("statusChanged");
    await db().updateTable("orders").set({ paymentStatus: "refunded" }).where("id", "=", orderId).execute();
    const name = statusName(order.status);
    await issueCreditNote(orderId, order.total, name === "cancelled" || name === "rejected" ? name : "goodwill");
    return changeStatus(orderId, STATUS.refunded, by);
  });
}

/** Puts a picture of the transfer's receipt on the order, in place of any earlier one. */
export async function attachReceipt(customerId: number, orderId: number, upload: Upload | undefined): Promise<Result> {
  if (!upload) return refuse("receiptRequired", { field: "receipt" });
  const stored = await storeUpload(customerId, "receipt", upload);
  if (!stored.ok) return stored;

  return transaction(async () => {
    const order = await lockOrder(orderId);
    if (order?.customerId !== customerId) return refuse("notFound");
    if (order.payBy === null) return refuse("statusChanged");
    const changes = { receiptId: stored.value.id, payBy: transferDeadline(order.placedAt, order, true) };
    await db().updateTable("orders").set(changes).where("id", "=", orderId).execute();
    await keepForOrder([changes.receiptId]);
    await releaseFromOrder(order.receiptId);
    if (!order.receiptId) await enqueue({ kind: "receiptSent", orderId });
    return done;
  });
}

/** Cancels the orders whose time to pay has run out, which releases what they held. */
export async function lapseUnpaidOrders(): Promise<void> {
  const due = await db().selectFrom("orders").select("id").where("payBy", "<=", instant()).execute();
  for (const { id } of due) {
    await transaction(async () => {
      const payBy = (await lockOrder(id))?.payBy;
      if (payBy && payBy <= instant()) await changeStatus(id, STATUS.cancelled, "deadline");
    });
  }
}
