import { db } from "~/.server/platform/db/database";
import type { Upload } from "~/domain/media/posted-file";
import { done, type Result, refuse } from "~/domain/shared/result";
import { storeUpload } from "~/domain/uploads/store-upload.server";
import { keepForOrder, releaseFromOrder } from "~/domain/uploads/uploads.server";
import { anonymizeClosedOrders } from "../anonymize.server";
import { recordEvent } from "../history.server";
import { changeOrder } from "../lock.server";
import { notify } from "../notify.server";
import type { Author } from "../status";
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

    await db().updateTable("orders").set({ receiptId }).where("id", "=", orderId).execute();
    await keepForOrder([receiptId]);
    await releaseFromOrder(order.receiptId);
    if (!order.receiptId) await notify(orderId, "receiptSent");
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
