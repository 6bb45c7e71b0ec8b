import type { PaidReport, Report } from "~/.server/platform/adapters/gateways/gateway";
import { db, transaction } from "~/.server/platform/db/database";
import { logger } from "~/.server/platform/logger";
import type { Halalas } from "~/domain/shared/money";
import { lockOrder, type OrderRow } from "../lock.server";
import { notify } from "../notify.server";
import { gatewayFor, ifGatewayAnswers } from "./gateways.server";
import {
  isAwaited,
  type PaymentRow,
  payments,
  refundedThrough,
  reloadPayment,
  schedulePaymentSync,
} from "./ledger.server";
import { receivePayment } from "./mark-paid.server";
import { completeGatewayRefunds } from "./refunds.server";

/**
 * Asks the gateway how a payment stands, and records the answer. The return, the webhook and the timed job all
 * come here, in any order and any number of times. It gives no money back, so it needs no claim.
 */
export async function confirmPayment(payment: PaymentRow): Promise<Report> {
  const report = await gatewayFor(payment.method).report(payment.gatewayId);
  if (report.status === "paid") await recordMoney(payment, report);
  if (report.status === "ended") await recordEnd(payment);
  return report;
}

/** Asks about every attempt that has brought no money so far. False if one that is still open went unanswered, and so may have been paid. */
export async function confirmAttempts(orderId: number): Promise<boolean> {
  const attempts = await payments().where("orderId", "=", orderId).where("received", "=", 0).execute();
  const reports = await Promise.all(attempts.map((attempt) => ifGatewayAnswers(() => confirmPayment(attempt))));
  return attempts.every(({ state }, index) => state !== "open" || reports[index]);
}

/** Figures only ever rise, so a report that arrives after a newer one undoes nothing. */
export async function recordMoney({ id, orderId }: PaymentRow, report: PaidReport): Promise<void> {
  const recorded = await transaction(async () => {
    const order = await lockOrder(orderId);
    const payment = await reloadPayment({ id });
    if (!order) return payment;
    const isNews = payment.received === 0;
    const state = isNews ? classifyPayment(payment, order, report) : payment.state;
    const received = Math.max(payment.received, report.received);
    const returned = Math.min(received, Math.max(payment.returned, report.returned + payment.returnedByHand));
    const surplus = state === "paid" ? received - payment.amount : received;
    const hasNewSurplus = surplus > payment.surplus;

    await db()
      .updateTable("payments")
      .set({ state, received, returned, surplus, ...(hasNewSurplus && { isSurplusUnseen: 1 }) })
      .where("id", "=", id)
      .execute();
    if (hasNewSurplus) {
      await schedulePaymentSync(orderId);
      logger.warn({ orderId, surplus }, "Money came that pays for no order, and will be refunded");
    }
    await notifySurplusRefund(payment, { returned, surplus });
    if (isNews && state === "paid")
      await receivePayment(order, { method: payment.method, amount: payment.amount, paymentId: id }, "customer");
    return payment;
  });
  await completeGatewayRefunds(recorded);
}

function classifyPayment(payment: PaymentRow, order: OrderRow, report: PaidReport): "paid" | "stray" {
  const isExact = report.amount === payment.amount && report.currency === "SAR" && report.returned === 0;
  return isExact && isAwaited(payment, order) ? "paid" : "stray";
}

/** `asked` is the payment as it stood before the gateway was asked, so the end is known to have come after that. */
async function recordEnd(asked: PaymentRow): Promise<void> {
  const { id, received } = asked;
  // A payment that ends after it was made has been voided or cancelled, which gives all of it back.
  const change = received > 0 ? { returned: received } : { state: "closed" as const };
  await transaction(async () => {
    const order = await lockOrder(asked.orderId);
    const payment = await reloadPayment(asked);
    if (!order || payment.received !== received) return;
    await db().updateTable("payments").set(change).where("id", "=", id).execute();
    await notifySurplusRefund(payment, { ...payment, ...change });
  });
  if (received > 0) await completeGatewayRefunds(asked);
}

type PaymentAmounts = Pick<PaymentRow, "returned" | "surplus">;

/** Tells the buyer of whatever surplus has just gone back. It has no credit note, so no refund's message covers it. */
export async function notifySurplusRefund(before: PaymentRow, after: PaymentAmounts): Promise<void> {
  const refunded = await refundedThrough(before);
  const surplusReturned = ({ returned, surplus }: PaymentAmounts): Halalas => Math.min(surplus, returned - refunded);
  const amount = surplusReturned(after) - surplusReturned(before);
  if (amount > 0) await notify(before.orderId, "surplusReturned", { amount });
}
