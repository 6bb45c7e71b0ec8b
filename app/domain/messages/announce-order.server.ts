import { db } from "~/.server/db/database";
import { STATUS } from "../orders/status";
import { newsOf } from "./order-news";
import { enqueue, withdraw } from "./outbox.server";

// The caller holds the order's lock.

/** Tells the buyer where the order stands, unless they know already. The first time, it tells the staff too. */
export async function announceOrder(orderId: number): Promise<void> {
  const order = await db()
    .selectFrom("orders")
    .leftJoin("announcements", "announcements.orderId", "orders.id")
    .select(["customerId", "status", "deliveryType", "paymentMethod", "paymentStatus", "news as told"])
    .where("orders.id", "=", orderId)
    .executeTakeFirstOrThrow();
  // An order that closed unpaid at a gateway was never announced, and neither is its end.
  if (order.told === null && order.status !== STATUS.pending) return;

  const history = await db()
    .selectFrom("orderEvents")
    .select(["status", "actor", "at"])
    .where("orderId", "=", orderId)
    .where("kind", "=", "status")
    .orderBy("id")
    .execute();
  const news = newsOf({ ...order, history });
  if (!news || news === order.told) return;

  await db()
    .insertInto("announcements")
    .values({ orderId, news })
    .onConflict((conflict) => conflict.column("orderId").doUpdateSet({ news }))
    .execute();
  await enqueue({ kind: news, orderId }, { customerId: order.customerId });
  if (order.told === null) await enqueue({ kind: "newOrder", orderId });
}

export async function announceRefund(orderId: number): Promise<void> {
  const order = db().selectFrom("orders").select("customerId").where("id", "=", orderId);
  const message = { kind: "refunded", orderId } as const;
  // It gives the running total, so one that still waits would say the same.
  await withdraw(message);
  await enqueue(message, await order.executeTakeFirstOrThrow());
}
