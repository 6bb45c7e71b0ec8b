import { db } from "~/.server/platform/db/database";
import { instant } from "~/.server/platform/db/values";
import { notifyOrderUpdate, notifyRefund } from "./notify.server";
import type { Author, EventKind, Status } from "./status";

/**
 * Notes what happened to an order, who did it and when, and queues the messages that follow from it. Call it after
 * writing the change. `status` is the one that the order has afterwards.
 */
export async function recordEvent(order: { id: number; status: Status }, kind: EventKind, by: Author): Promise<void> {
  const author = typeof by === "string" ? { actor: by } : { actor: "shop" as const, staffId: by.id };
  await db()
    .insertInto("orderEvents")
    .values({ orderId: order.id, status: order.status, kind, ...author, at: instant() })
    .execute();
  await (kind === "refund" ? notifyRefund(order.id) : notifyOrderUpdate(order.id));
}
