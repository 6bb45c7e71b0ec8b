import { db, transaction } from "~/.server/db/database";
import { instant } from "~/.server/db/values";
import type { Locale } from "../text/locale";

/** Holds references only, never text that a shopper wrote. It is worded when it is sent. */
export type Message =
  | { kind: "recipientLink"; phone: string; locale: Locale; token: string }
  | { kind: "addressOverdue" | "receiptSent"; orderId: number };

const BATCH = 50;
const LONGEST_WAIT_MINUTES = 60;

/** Call inside the transaction that causes the message, so that the two happen together or not at all. */
export async function enqueue(message: Message): Promise<void> {
  await db()
    .insertInto("outbox")
    .values({ message: JSON.stringify(message), dueAt: instant() })
    .execute();
}

/**
 * Sends what is due. A message is first put off until its next try, which claims it against other processes and
 * is also its retry, should sending fail or this process die.
 */
export async function drainOutbox(send: (message: Message) => Promise<void>): Promise<void> {
  const due = await db()
    .selectFrom("outbox")
    .selectAll()
    .where("dueAt", "<=", instant())
    .orderBy("id")
    .limit(BATCH)
    .execute();
  const failures: unknown[] = [];
  for (const { id, message, attempts } of due) {
    const { numUpdatedRows } = await transaction(() =>
      db()
        .updateTable("outbox")
        .set({ attempts: attempts + 1, dueAt: instant(Math.min(2 ** attempts, LONGEST_WAIT_MINUTES)) })
        .where("id", "=", id)
        .where("attempts", "=", attempts)
        .executeTakeFirst(),
    );
    if (numUpdatedRows === 0n) continue;
    try {
      await send(JSON.parse(message));
      await transaction(() => db().deleteFrom("outbox").where("id", "=", id).execute());
    } catch (error) {
      failures.push(error);
    }
  }
  if (failures.length > 0) throw new AggregateError(failures, "Some messages were not sent, and will be tried again");
}
