import { db } from "~/.server/db/database";
import { sendRecipientLink } from "../gifts/recipient-link.server";
import { issueInvoice } from "../invoices/invoices.server";
import { recordEvent } from "../orders/history.server";
import { changeOrder } from "../orders/lock.server";
import { type Author, OPEN_STATUSES, STATUS } from "../orders/status";
import { done, type Result, refuse } from "../result";
import { payments, wakePayments } from "./ledger.server";
import { isGatewayMethod } from "./methods";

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
