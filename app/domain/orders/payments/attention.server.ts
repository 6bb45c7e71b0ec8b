import { db } from "~/.server/platform/db/database";
import { done, type Result } from "~/domain/shared/result";
import { changeOrder } from "../lock.server";
import { type PaymentRow, payments, schedulePaymentSync } from "./ledger.server";
import type { Payment } from "./payment";

/** Two failures pass unremarked, which is about six minutes. */
const TRIES_WHEN_STUCK = 3;

type Attempt = Payment & { orderId: number };

function forStaff(row: PaymentRow): Attempt {
  const { id, orderId, method, gatewayId, state, startedAt, surplus, failure } = row;
  return {
    id,
    orderId,
    method,
    gatewayId,
    state,
    startedAt,
    surplus,
    failure,
    isSurplusReturned: row.returned >= surplus,
    isSurplusUnseen: row.isSurplusUnseen === 1,
    isStuck: row.tries >= TRIES_WHEN_STUCK || row.isRefundRefused === 1,
    isRefundRefused: row.isRefundRefused === 1,
  };
}

export async function paymentsOfOrders(orderIds: number[]): Promise<Attempt[]> {
  return (await payments().where("orderId", "in", orderIds).execute()).map(forStaff);
}

export async function paymentsNeedingAttention(): Promise<Attempt[]> {
  // Three queries, so that each can use an index. Whatever is stuck is also due at some time.
  const unordered = payments().clearOrderBy();
  const unseen = await unordered.where("isSurplusUnseen", "=", 1).execute();
  const stuck = await unordered.where("dueAt", ">", "").where("tries", ">=", TRIES_WHEN_STUCK).execute();
  const refused = await unordered.where("isRefundRefused", "=", 1).execute();
  return [...unseen, ...stuck, ...refused].map(forStaff);
}

/** Takes an order's stray money off the board. Its refund goes ahead either way. */
export function noteSurplus(orderId: number): Promise<Result> {
  return changeOrder(orderId, async () => {
    await db().updateTable("payments").set({ isSurplusUnseen: 0 }).where("orderId", "=", orderId).execute();
    return done;
  });
}

/** Cuts short the wait before the next try, and asks again for a refund that was refused. */
export function retryPayments(orderId: number): Promise<Result> {
  return changeOrder(orderId, async () => {
    await db().updateTable("payments").set({ isRefundRefused: 0 }).where("orderId", "=", orderId).execute();
    await schedulePaymentSync(orderId);
    return done;
  });
}
