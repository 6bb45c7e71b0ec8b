import { db } from "~/.server/db/database";
import { OPEN_STATUSES } from "./status";

/**
 * Once an account is deleted, strips its orders down to goods and amounts. An order in progress keeps what is
 * needed to deliver it, and is stripped when it closes.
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
  await db().deleteFrom("orderAddresses").where("orderId", "in", closed).execute();
  await db().updateTable("orders").set({ buyerName: null, buyerPhone: null }).where("id", "in", closed).execute();
}
