import { db } from "~/.server/platform/db/database";
import { personalizationColumns } from "../personalization/personalization.server";
import { mayHoldMoney } from "./payments/money-held.server";
import { OPEN_STATUSES } from "./status";

/**
 * Once an account is deleted, strips its orders down to goods and amounts. An order in progress keeps what is
 * needed to deliver it, and is stripped when it closes. The buyer's name, phone and receipt stay while money
 * may have to go back.
 */
export async function anonymizeClosedOrders(customerId: number): Promise<void> {
  const { deletedAt } = await db()
    .selectFrom("customers")
    .select("deletedAt")
    .where("id", "=", customerId)
    .executeTakeFirstOrThrow();
  if (deletedAt === null) return;

  const own = db().selectFrom("orders").select("id").where("customerId", "=", customerId);
  const closed = own.where("status", "not in", OPEN_STATUSES);
  await db().deleteFrom("orderAddresses").where("orderId", "in", closed).execute();
  await db().deleteFrom("gifts").where("orderId", "in", closed).execute();
  await db()
    .updateTable("orderLines")
    .set({ ...personalizationColumns({}), giftToken: null })
    .where("orderId", "in", closed)
    .execute();
  await db().updateTable("orders").set({ photoId: null }).where("id", "in", closed).execute();
  await db()
    .updateTable("orders")
    .set({ buyerName: null, buyerPhone: null, receiptId: null })
    .where("id", "in", closed)
    .where((order) => order.not(mayHoldMoney(order)))
    .execute();

  // Files that no order refers to any more are left to the sweep.
  const lines = db().selectFrom("orderLines");
  await db()
    .updateTable("uploads")
    .set({ isOrdered: 0 })
    .where("customerId", "=", customerId)
    .where((upload) => {
      const id = upload.ref("uploads.id");
      const references = [
        lines.select("id").where("videoId", "=", id),
        lines.select("id").where("cardPictureId", "=", id),
        own.where("receiptId", "=", id),
        own.where("photoId", "=", id),
      ];
      return upload.and(references.map((reference) => upload.not(upload.exists(reference))));
    })
    .execute();
}
