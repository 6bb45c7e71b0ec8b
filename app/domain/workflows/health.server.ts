import { db } from "~/.server/platform/db/database";
import { STATUS } from "../orders/status";
import { countFailures } from "./messages/failures.server";

export function databaseAnswers(): Promise<boolean> {
  return db()
    .selectFrom("settings")
    .select("name")
    .limit(1)
    .execute()
    .then(
      () => true,
      () => false,
    );
}

/** Counts that an operator would want an alert on. */
export async function backlogCounts(): Promise<
  Record<"pending_orders" | "queued_messages" | "failed_messages", number>
> {
  const orders = await db()
    .selectFrom("orders")
    .select(({ fn }) => fn.countAll<number>().as("count"))
    .where("status", "=", STATUS.pending)
    .executeTakeFirstOrThrow();
  const messages = await db()
    .selectFrom("outbox")
    .select(({ fn }) => fn.countAll<number>().as("count"))
    .where("dueAt", "is not", null)
    .executeTakeFirstOrThrow();
  return { pending_orders: orders.count, queued_messages: messages.count, failed_messages: await countFailures() };
}
