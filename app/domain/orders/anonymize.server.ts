import { db } from "~/.server/platform/db/database";
import { personalizationColumns } from "~/domain/personalization/personalization.server";
import { isDeliveredUnpaid, mayHoldMoney, pendingRefunds } from "./payments/money-held.server";
import { releaseUnusedUploads } from "./retention.server";
import { OPEN_STATUSES, STATUS } from "./status";

/**
 * Once an account is deleted, strips its orders down to goods and amounts. An order in progress keeps what is needed
 * to deliver it, and is stripped when it closes. The buyer's name, phone and receipt stay while money is owed either
 * way. A gift that was delivered after the deletion keeps its card, which its recipient has only just been handed.
 */
export async function anonymizeClosedOrders(customerId: number): Promise<void> {
  const { deletedAt } = await db()
    .selectFrom("customers")
    .select("deletedAt")
    .where("id", "=", customerId)
    .executeTakeFirstOrThrow();
  if (deletedAt === null) return;
  const closed = db()
    .selectFrom("orders")
    .select("id")
    .where("customerId", "=", customerId)
    .where("status", "not in", OPEN_STATUSES);
  const deliveries = db()
    .selectFrom("orderEvents")
    .select("id")
    .where("kind", "=", "status")
    .where("orderEvents.status", "=", STATUS.delivered)
    .where("at", ">=", deletedAt);
  const withoutCard = closed.where((order) =>
    order.or([
      order("deliveryType", "!=", "gift"),
      order.not(order.exists(deliveries.where("orderId", "=", order.ref("orders.id")))),
    ]),
  );
  const settled = closed.where((order) =>
    order.not(
      order.or([mayHoldMoney(order), isDeliveredUnpaid(order), order("id", "in", pendingRefunds().select("orderId"))]),
    ),
  );

  await db().deleteFrom("orderAddresses").where("orderId", "in", closed).execute();
  await db().deleteFrom("gifts").where("orderId", "in", closed).execute();
  await db().deleteFrom("proposals").where("orderId", "in", closed).execute();
  await db().updateTable("orderEvents").set({ note: null }).where("orderId", "in", closed).execute();
  await db()
    .updateTable("orderLines")
    .set({ ...personalizationColumns({}), giftToken: null })
    .where("orderId", "in", withoutCard)
    .execute();
  await db().updateTable("orders").set({ photoId: null, proofId: null }).where("id", "in", closed).execute();
  await db()
    .updateTable("orders")
    .set({ buyerName: null, buyerPhone: null, receiptId: null, company: null })
    .where("id", "in", settled)
    .execute();
  await releaseUnusedUploads(customerId);
}
