import type { Insertable, Selectable, SelectQueryBuilder } from "kysely";
import { db } from "~/.server/platform/db/database";
import type { Tables } from "~/.server/platform/db/tables";
import { instant } from "~/.server/platform/db/values";
import type { Halalas } from "~/domain/shared/money";
import type { GatewayMethod } from "~/domain/shared/payment-methods";
import { isGatewayMethod } from "~/domain/shared/payment-methods";
import { audit } from "~/domain/staff/audit.server";
import type { OrderRow } from "../lock.server";
import type { Author } from "../status";
import { leftToRefund, linkAmountOf, totalOf } from "./payment";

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

/** What a gateway's page should ask for now: that of the order's payment link, or else of its own checkout. */
export function awaitedAtGateway(order: OrderRow): { method: GatewayMethod; amount: Halalas } | undefined {
  const { paymentMethod: method, payBy, total } = order;
  if (linkAmountOf(order) > 0) return { method: "card", amount: linkAmountOf(order) };
  return payBy !== null && isGatewayMethod(method) ? { method, amount: total } : undefined;
}

/** Whether money that came through this payment now would pay for the order. */
export function isAwaited({ method, amount }: Pick<PaymentRow, "method" | "amount">, order: OrderRow): boolean {
  const awaited = awaitedAtGateway(order);
  return awaited?.method === method && awaited.amount === amount;
}

export async function refundsThrough({ id, orderId }: Pick<PaymentRow, "id" | "orderId">): Promise<RefundRow[]> {
  return (await refundsOf(orderId)).filter(({ paymentId }) => paymentId === id);
}

/** How much of its refunds a payment has been credited with. */
export async function refundedThrough(payment: Pick<PaymentRow, "id" | "orderId">): Promise<Halalas> {
  return totalOf((await refundsThrough(payment)).filter(({ madeAt }) => madeAt !== null));
}

/** What has still to go back through a payment. Below zero, more has gone back than the shop asked for. */
export async function owedThrough(payment: PaymentRow): Promise<Halalas> {
  return payment.surplus + totalOf(await refundsThrough(payment)) - payment.returned;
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

export async function addRefund(refund: Insertable<Tables["refunds"]>): Promise<RefundRow> {
  const { orderId, amount, staffId } = refund;
  await schedulePaymentSync(orderId);
  if (staffId) await audit({ id: staffId }, "refunds", { action: "refunded", orderId, amount });
  return db().insertInto("refunds").values(refund).returningAll().executeTakeFirstOrThrow();
}

type RefundTerms = Pick<Insertable<Tables["refunds"]>, "orderId" | "note" | "staffId" | "isAdjustment">;

/** Sends as much as they can take back through the order's gateway payments, the latest first. Returns the rest. */
export async function queueGatewayRefunds(amount: Halalas, terms: RefundTerms): Promise<Halalas> {
  let rest = amount;
  for (const payment of (
    await payments().where("orderId", "=", terms.orderId).where("state", "=", "paid").execute()
  ).reverse()) {
    const part = Math.min(rest, payment.amount - totalOf(await refundsThrough(payment)));
    if (part <= 0) continue;
    await addRefund({ ...terms, amount: part, paymentId: payment.id });
    rest -= part;
  }
  return rest;
}

export const staffIdOf = (by: Author): number | null => (typeof by === "string" ? null : by.id);

/** For an order that is called off. Cash and transfers wait for an owner to give them back. */
export async function refundThroughGateway(order: OrderRow, by: Author): Promise<void> {
  if (order.paymentStatus !== "paid") return;
  await queueGatewayRefunds(leftToRefund({ ...order, refunds: await refundsOf(order.id) }), {
    orderId: order.id,
    staffId: staffIdOf(by),
  });
}
