import { db } from "~/.server/platform/db/database";
import { instant } from "~/.server/platform/db/values";

/**
 * Serializes one customer's transactions, by writing to their cart's row. Whatever counts or merges a
 * customer's rows (cart lines, addresses, orders) takes this lock first.
 */
export async function lockCustomer(customerId: number): Promise<void> {
  const updatedAt = instant();
  await db()
    .insertInto("carts")
    .values({ customerId, updatedAt })
    .onConflict((conflict) => conflict.column("customerId").doUpdateSet({ updatedAt }))
    .execute();
}
