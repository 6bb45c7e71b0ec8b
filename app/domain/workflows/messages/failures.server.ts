import { db, transaction } from "~/.server/platform/db/database";
import { type Page, pageOf } from "~/.server/platform/db/pages";
import { instant } from "~/.server/platform/db/values";
import type { FailedMessage, Failure, Message } from "~/domain/messages/message";
import { MINUTES_PER_DAY } from "~/domain/shared/time";
import { addresseeOf } from "./addressees.server";

const PER_PAGE = 20;
const KEPT_MINUTES = 7 * MINUTES_PER_DAY;

/** Messages whose last try failed, newest first. */
export async function listFailures(page: number): Promise<Page<FailedMessage>> {
  const failed = db()
    .selectFrom("outbox")
    .selectAll()
    .where("failure", "is not", null)
    .$narrowType<{ failure: Failure; failedAt: string }>();
  const found = await pageOf(failed.orderBy("id", "desc"), page, PER_PAGE);
  const rows = found.rows.map(async (row): Promise<FailedMessage> => {
    const { id, channel, failure, failedAt, dueAt } = row;
    const message: Message = JSON.parse(row.message);
    return {
      id,
      channel,
      failure,
      failedAt,
      dueAt,
      kind: message.kind,
      orderId: "orderId" in message ? message.orderId : undefined,
      to: (await addresseeOf(row, message))?.to,
      detail: row.failureDetail,
      isExpired: row.expiresAt <= instant(),
    };
  });
  return { ...found, rows: await Promise.all(rows) };
}

export async function countFailures(): Promise<number> {
  const { count } = await db()
    .selectFrom("outbox")
    .select(({ fn }) => fn.countAll<number>().as("count"))
    .where("failure", "is not", null)
    .executeTakeFirstOrThrow();
  return count;
}

/** Starts afresh with one message that the shop gave up on, or with all. One that is being sent is left alone. */
export async function retryFailures(which: number | "all"): Promise<void> {
  await transaction(() => {
    const givenUp = db()
      .updateTable("outbox")
      .set({ attempts: 0, dueAt: instant() })
      .where("dueAt", "is", null)
      .where("expiresAt", ">", instant());
    return (which === "all" ? givenUp : givenUp.where("id", "=", which)).execute();
  });
}

/** Forgets one message that the shop gave up on, or all. */
export async function dismissFailures(which: number | "all"): Promise<void> {
  await transaction(() => {
    const givenUp = db().deleteFrom("outbox").where("dueAt", "is", null);
    return (which === "all" ? givenUp : givenUp.where("id", "=", which)).execute();
  });
}

export async function sweepOutbox(): Promise<void> {
  await transaction(() => db().deleteFrom("outbox").where("expiresAt", "<=", instant(-KEPT_MINUTES)).execute());
}
