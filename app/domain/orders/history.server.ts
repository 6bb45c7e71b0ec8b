import { db } from "~/.server/db/database";
import { instant } from "~/.server/db/values";
import { announceOrder, announceRefund } from "../messages/announce-order.server";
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
  await (kind === "refund" ? announceRefund(order.id) : announceOrder(order.id));
}
