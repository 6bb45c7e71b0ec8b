import { db } from "~/.server/db/database";
import { storeUpload } from "../media/store-upload.server";
import type { Upload } from "../media/upload";
import { keepForOrder, releaseFromOrder } from "../media/uploads.server";
import { enqueue } from "../messages/outbox.server";
import { anonymizeClosedOrders } from "../orders/anonymize.server";
import { recordEvent } from "../orders/history.server";
import { changeOrder } from "../orders/lock.server";
import type { Author } from "../orders/status";
import { done, type Result, refuse } from "../result";
import { paymentDeadline } from "./deadline";
import { awaitsTransfer, hasStrandedReceipt } from "./payment";

/** Puts a picture of the transfer's receipt on the order, in place of any earlier one. */
export async function attachReceipt(customerId: number, orderId: number, upload: Upload | undefined): Promise<Result> {
  if (!upload) return refuse("receiptRequired", { field: "receipt" });
  const stored = await storeUpload(customerId, "receipt", upload);
  if (!stored.ok) return stored;

  return changeOrder(orderId, async (order) => {
    if (order.customerId !== customerId) return refuse("notFound");
    if (!awaitsTransfer(order)) return refuse("statusChanged");
    const receiptId = stored.value.id;
    const payBy = paymentDeadline({ ...order, receiptId }, order, new Date());
    await db().updateTable("orders").set({ receiptId, payBy }).where("id", "=", orderId).execute();
    await keepForOrder([receiptId]);
    await releaseFromOrder(order.receiptId);
    if (!order.receiptId) await enqueue({ kind: "receiptSent", orderId });
    return done;
  });
}

/** Takes a called-off order's receipt away, once the bank shows that no money came with it. */
export function dismissReceipt(orderId: number, by: Author): Promise<Result> {
  return changeOrder(orderId, async (order) => {
    if (!hasStrandedReceipt(order)) return refuse("orderMoved");
    await db().updateTable("orders").set({ receiptId: null }).where("id", "=", orderId).execute();
    await releaseFromOrder(order.receiptId);
    await recordEvent(order, "noTransfer", by);
    await anonymizeClosedOrders(order.customerId);
    return done;
  });
}
