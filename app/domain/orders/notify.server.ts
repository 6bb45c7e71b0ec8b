import { db } from "~/.server/platform/db/database";
import type { Audience, OrderEvent } from "~/domain/messages/audiences";
import { AUDIENCES, ORDER_EVENTS } from "~/domain/messages/audiences";
import type { Message, OrderUpdate } from "~/domain/messages/message";
import { ORDER_UPDATES } from "~/domain/messages/message";
import { consumeRateLimit } from "~/domain/rate-limits/rate-limits.server";
import type { Halalas } from "~/domain/shared/money";
import { enqueue, withdraw } from "../messages/outbox.server";
import { updateOf } from "./order-update";
import type { Author } from "./status";
import { STATUS } from "./status";

// The caller holds the order's lock.

interface NoticeOptions {
  by?: Author;
  /** Holds the messages back until then. */
  dueAt?: string;
  /** Of a surplus that has gone back. */
  amount?: Halalas;
}

/** Queues the messages that `ORDER_EVENTS` lists for an event. */
export async function notify(
  orderId: number,
  event: OrderEvent,
  { by, dueAt, amount }: NoticeOptions = {},
): Promise<void> {
  const { customerId, fulfillingBranchId: branchId } = await db()
    .selectFrom("orders")
    .select(["customerId", "fulfillingBranchId"])
    .where("id", "=", orderId)
    .executeTakeFirstOrThrow();
  const kinds: Partial<Record<Audience, string>> = ORDER_EVENTS[event];
  const isLeftOut: Record<Audience, boolean> = {
    buyer: by === "customer" && !ORDER_UPDATES.some((update) => update === event),
    recipient: by === "recipient" || !kinds.recipient || !(await mayTextRecipient(orderId)),
    staff: typeof by === "object",
  };
  for (const audience of AUDIENCES.filter((reader) => kinds[reader] && !isLeftOut[reader])) {
    const message = { kind: kinds[audience], orderId, amount } as Message;
    // A message says how things stand when it leaves, so one that still waits would say the same.
    if (amount === undefined) await withdraw(message);
    await enqueue(message, { dueAt, branchId, customerId: audience === "buyer" ? customerId : null });
  }
}

/** Whether the recipient knows of the gift: the shop has sent them its link, or they have used it. */
async function mayTextRecipient(orderId: number): Promise<boolean> {
  const gift = await db()
    .selectFrom("gifts")
    .select(["linkState", "recipientPhone"])
    .where("orderId", "=", orderId)
    .executeTakeFirst();
  if (!gift || gift.linkState === "sent") return gift !== undefined;
  const used = db()
    .selectFrom("orderEvents")
    .select("id")
    .where("orderId", "=", orderId)
    .where("actor", "=", "recipient");
  // The buyer holds the link too, and could use it to pester any number.
  return (
    (await used.executeTakeFirst()) !== undefined &&
    (await consumeRateLimit("recipientLinkPerNumber", gift.recipientPhone)).ok
  );
}

/** Tells where the order stands, unless that is known already. The first time, staff hear of a new order. */
export async function notifyOrderUpdate(orderId: number, options: NoticeOptions): Promise<void> {
  const order = await db()
    .selectFrom("orders")
    .leftJoin("announcements", "announcements.orderId", "orders.id")
    .select(["status", "deliveryType", "paymentMethod", "paymentStatus", "linkAmount", "news as lastSent"])
    .where("orders.id", "=", orderId)
    .executeTakeFirstOrThrow();
  // An order that closed unpaid at a gateway was never announced, and neither is its end, unless staff sent a link for it.
  if (order.lastSent === null && order.status !== STATUS.pending && order.linkAmount === null) return;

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
  await notify(orderId, update, options);
  if (order.lastSent === null && order.status === STATUS.pending) await notify(orderId, "newOrder", { by: options.by });
}

/** Takes back the message of a step that is being undone, and notes what the buyer knew before it. */
export async function withdrawUpdate(
  orderId: number,
  undone: OrderUpdate | undefined,
  before: OrderUpdate | undefined,
): Promise<void> {
  if (undone) await withdraw({ kind: undone, orderId });
  if (before) await db().updateTable("announcements").set({ news: before }).where("orderId", "=", orderId).execute();
}
