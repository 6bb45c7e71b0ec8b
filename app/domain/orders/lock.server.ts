import type { Selectable } from "kysely";
import { db, transaction } from "~/.server/platform/db/database";
import type { Tables } from "~/.server/platform/db/tables";
import { type ProblemCode, type Result, refuse } from "../shared/result";

export type OrderRow = Selectable<Tables["orders"]>;

/** Reads an order and holds it until the transaction ends, so that two people acting on it cannot both win. */
export function lockOrder(id: number): Promise<OrderRow | undefined> {
  // An update that changes nothing is a row lock in both engines; SQLite has no `for update`.
  return db()
    .updateTable("orders")
    .set((row) => ({ status: row.ref("status") }))
    .where("id", "=", id)
    .returningAll()
    .executeTakeFirst();
}

export async function lockOrdersOf(customerId: number): Promise<void> {
  await db()
    .updateTable("orders")
    .set((row) => ({ status: row.ref("status") }))
    .where("customerId", "=", customerId)
    .execute();
}

/** Runs a change in a transaction, with the order locked. */
export function changeOrder<Code extends ProblemCode>(
  id: number,
  change: (order: OrderRow) => Promise<Result<undefined, Code>>,
): Promise<Result<undefined, Code | "notFound">> {
  return transaction(async () => {
    const order = await lockOrder(id);
    return order ? change(order) : refuse("notFound");
  });
}
