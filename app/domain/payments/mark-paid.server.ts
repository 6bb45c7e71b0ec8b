import { db } from "~/.server/db/database";
import { sendRecipientLink } from "../gifts/recipient-link.server";
import { issueInvoice } from "../invoices/invoices.server";
import { storeUpload } from "../media/store-upload.server";
import type { Upload } from "../media/upload";
import { keepForOrder, releaseFromOrder } from "../media/uploads.server";
import { enqueue } from "../messages/outbox.server";
import { recordEvent } from "../orders/history.server";
import { changeOrder } from "../orders/lock.server";
import { type Author, OPEN_STATUSES, STATUS } from "../orders/status";
import { done, type Result, refuse } from "../result";
import { payments, wakePayments } from "./ledger.server";
import { isGatewayMethod } from "./methods";
import { awaitsTransfer } from "./payment";
import { transferDeadline } from "./transfer";

/** Records that the money has come. Doing so twice changes nothing. For a gateway's order, only its word counts. */
export function markPaid(orderId: number, by: Author = "shop"): Promise<Result> {
  return changeOrder(orderId, async (order) => {
    if (order.paymentStatus !== "unpaid") return done;
    if (isGatewayMethod(order.paymentMethod)) {
      const confirmed = await payments().where("orderId", "=", orderId).where("state", "=", "paid").executeTakeFirst();
      if (!confirmed) return refuse("awaitsGateway");
    }
    await db().updateTable("orders").set({ paymentStatus: "paid", payBy: null }).where("id", "=", orderId).execute();
    await wakePayments(orderId);
    await recordEvent(order, "paid", by);
    if (OPEN_STATUSES.includes(order.status)) await sendRecipientLink(order);
    await issueInvoice(orderId);
    return done;
  });
}

/** For a batch, which must not mark a transfer paid, or tell a driver who has yet to leave to collect nothing. */
export function collectCash(orderId: number, by: Author): Promise<Result> {
  return changeOrder(orderId, async (order) => {
    const isDue =
      order.paymentMethod === "cash" && order.paymentStatus === "unpaid" && order.status === STATUS.delivered;
    return isDue ? markPaid(orderId, by) : refuse("statusChanged");
  });
}

/** Puts a picture of the transfer's receipt on the order, in place of any earlier one. */
export async function attachReceipt(customerId: number, orderId: number, upload: Upload | undefined): Promise<Result> {
  if (!upload) return refuse("receiptRequired", { field: "receipt" });
  const stored = await storeUpload(customerId, "receipt", upload);
  if (!stored.ok) return stored;

  return changeOrder(orderId, async (order) => {
    if (order.customerId !== customerId) return refuse("notFound");
    if (!awaitsTransfer(order)) return refuse("statusChanged");
    const changes = { receiptId: stored.value.id, payBy: transferDeadline(order.placedAt, order, true) };
    await db().updateTable("orders").set(changes).where("id", "=", orderId).execute();
    await keepForOrder([changes.receiptId]);
    await releaseFromOrder(order.receiptId);
    if (!order.receiptId) await enqueue({ kind: "receiptSent", orderId });
    return done;
  });
}
