import type { Selectable, SelectQueryBuilder } from "kysely";
import { db } from "~/.server/platform/db/database";
import type { Tables } from "~/.server/platform/db/tables";
import { instant } from "~/.server/platform/db/values";
import type { Halalas } from "~/domain/shared/money";
import { isGatewayMethod } from "~/domain/shared/payment-methods";
import type { OrderRow } from "../lock.server";
import { totalOf } from "./payment";

// An order's payments and refunds. Whoever changes them holds the order's lock.

export type PaymentRow = Selectable<Tables["payments"]>;
export type RefundRow = Selectable<Tables["refunds"]>;

export function payments(): SelectQueryBuilder<Tables, "payments", PaymentRow> {
  return db().selectFrom("payments").selectAll().orderBy("id");
}

export function reloadPayment({ id }: Pick<PaymentRow, "id">): Promise<PaymentRow> {
  return payments().where("id", "=", id).executeTakeFirstOrThrow();
}

export function refundsOf(orderId: number): Promise<RefundRow[]> {
  return db().selectFrom("refunds").selectAll().where("orderId", "=", orderId).orderBy("id").execute();
}

/** Whether money that came through this payment now would pay for the order. */
export function isAwaited(payment: Pick<PaymentRow, "method">, order: OrderRow): boolean {
  return order.payBy !== null && order.paymentMethod === payment.method;
}

/** What has still to go back through a payment. Below zero, more has gone back than the shop asked for. */
export async function owedThrough({ state, orderId, surplus, returned }: PaymentRow): Promise<Halalas> {
  return surplus + (state === "paid" ? totalOf(await refundsOf(orderId)) : 0) - returned;
}

/** Has the timed job look at an order's payments, because what should become of them may have changed. */
export async function schedulePaymentSync(orderId: number): Promise<void> {
  await db()
    .updateTable("payments")
    .set({ dueAt: instant() })
    .where("orderId", "=", orderId)
    .where("state", "!=", "closed")
    .execute();
}

export async function addRefund(
  refund: Pick<RefundRow, "orderId" | "amount"> & Partial<Pick<RefundRow, "note" | "staffId">>,
): Promise<RefundRow> {
  await schedulePaymentSync(refund.orderId);
  return db().insertInto("refunds").values(refund).returningAll().executeTakeFirstOrThrow();
}

/** For an order that is called off. Cash and transfers wait for an owner to give them back. */
export async function refundThroughGateway({ id, total, paymentMethod, paymentStatus }: OrderRow): Promise<void> {
  if (!isGatewayMethod(paymentMethod) || paymentStatus !== "paid") return;
  const amount = total - totalOf(await refundsOf(id));
  if (amount > 0) await addRefund({ orderId: id, amount });
}
