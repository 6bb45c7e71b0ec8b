import { db } from "~/.server/platform/db/database";
import { instant } from "~/.server/platform/db/values";
import { notify, notifyOrderUpdate } from "./notify.server";
import type { Author, EventDetails, EventKind, Status } from "./status";

/**
 * Notes what happened to an order, who did it and when, and queues the messages that follow from it. Call it after
 * writing the change. `status` is the one that the order has afterwards.
 */
export async function recordEvent(
  order: { id: number; status: Status },
  kind: EventKind,
  by: Author,
  { dueAt, note, ...details }: EventDetails & { dueAt?: string } = {},
): Promise<void> {
  const author = typeof by === "string" ? { actor: by } : { actor: "shop" as const, staffId: by.id };
  await db()
    .insertInto("orderEvents")
    .values({
      orderId: order.id,
      status: order.status,
      kind,
      ...author,
      note,
      details: Object.keys(details).length > 0 ? JSON.stringify(details) : null,
      at: instant(),
    })
    .execute();
  if (kind === "refund") await notify(order.id, "refunded");
  else await notifyOrderUpdate(order.id, { by, dueAt });
}

/** For a change that its printed sheets would show. */
export async function outdatePrintout(orderId: number): Promise<void> {
  await db()
    .updateTable("orders")
    .set({ printout: "outdated" })
    .where("id", "=", orderId)
    .where("printout", "is not", null)
    .execute();
}
