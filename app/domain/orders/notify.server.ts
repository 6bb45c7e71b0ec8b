import { db } from "~/.server/platform/db/database";
import { enqueue, withdraw } from "../messages/outbox.server";
import { updateOf } from "./order-update";
import { STATUS } from "./status";

// The caller holds the order's lock.

/** Tells the buyer where the order stands, unless they know already. The first time, it tells the staff too. */
export async function notifyOrderUpdate(orderId: number): Promise<void> {
  const order = await db()
    .selectFrom("orders")
    .leftJoin("announcements", "announcements.orderId", "orders.id")
    .select(["customerId", "status", "deliveryType", "paymentMethod", "paymentStatus", "news as lastSent"])
    .where("orders.id", "=", orderId)
    .executeTakeFirstOrThrow();
  // An order that closed unpaid at a gateway was never announced, and neither is its end.
  if (order.lastSent === null && order.status !== STATUS.pending) return;

  const history = await db()
    .selectFrom("orderEvents")
    .select(["status", "actor", "at"])
    .where("orderId", "=", orderId)
    .where("kind", "=", "status")
    .orderBy("id")
    .execute();
  const update = updateOf({ ...order, history });
  if (!update || update === order.lastSent) return;

  await db()
    .insertInto("announcements")
    .values({ orderId, news: update })
    .onConflict((conflict) => conflict.column("orderId").doUpdateSet({ news: update }))
    .execute();
  await enqueue({ kind: update, orderId }, { customerId: order.customerId });
  if (order.lastSent === null) await enqueue({ kind: "newOrder", orderId });
}

export async function notifyRefund(orderId: number): Promise<void> {
  const order = db().selectFrom("orders").select("customerId").where("id", "=", orderId);
  const message = { kind: "refunded", orderId } as const;
  // It gives the running total, so one that still waits would say the same.
  await withdraw(message);
  await enqueue(message, await order.executeTakeFirstOrThrow());
}
