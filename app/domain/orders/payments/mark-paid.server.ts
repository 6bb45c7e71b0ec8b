import { db } from "~/.server/platform/db/database";
import { isGatewayMethod } from "~/domain/shared/payment-methods";
import { done, type Result, refuse } from "~/domain/shared/result";
import { anonymizeClosedOrders } from "../anonymize.server";
import { sendRecipientLink } from "../gifts/recipient-link.server";
import { recordEvent } from "../history.server";
import { issueInvoice } from "../invoices/invoices.server";
import { changeOrder } from "../lock.server";
import { type Author, OPEN_STATUSES, STATUS } from "../status";
import { payments, schedulePaymentSync } from "./ledger.server";

/** Records that the money has come. Doing so twice changes nothing. For a gateway's order, only its confirmation counts. */
export function markPaid(orderId: number, by: Author = "shop"): Promise<Result> {
  return changeOrder(orderId, async (order) => {
    if (order.paymentStatus !== "unpaid") return done;
    if (isGatewayMethod(order.paymentMethod)) {
      const confirmed = await payments().where("orderId", "=", orderId).where("state", "=", "paid").executeTakeFirst();
      if (!confirmed) return refuse("awaitsGateway");
    }
    await db().updateTable("orders").set({ paymentStatus: "paid", payBy: null }).where("id", "=", orderId).execute();
    await schedulePaymentSync(orderId);
    await recordEvent(order, "paid", by);
    if (OPEN_STATUSES.includes(order.status)) await sendRecipientLink(order);
    await issueInvoice(orderId);
    await anonymizeClosedOrders(order.customerId);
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
