import { statfs } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { config } from "~/.server/platform/config";
import { db, transaction } from "~/.server/platform/db/database";
import { instant } from "~/.server/platform/db/values";
import { MEGABYTE } from "~/domain/shared/limits";
import { STATUS } from "../orders/status";
import { countFailures } from "./messages/failures.server";

/** SQLite can still write inside the space that its log has taken, for a while after the disk has filled. */
const LEAST_FREE_BYTES = MEGABYTE;
/** A write that is only waiting, as behind an import, has not failed. */
const WRITE_PATIENCE_MS = 500;

let probe: Promise<boolean> | undefined;

/** Why the shop could not take an order now, if it could not. */
export async function storageProblem(): Promise<string | undefined> {
  const answers = await db()
    .selectFrom("settings")
    .select("name")
    .limit(1)
    .execute()
    .then(
      () => true,
      () => false,
    );
  if (!answers) return "The database does not answer";

  const { DATA_DIR, DATABASE_URL } = config();
  const disk = DATABASE_URL ? undefined : await statfs(DATA_DIR);
  if (disk && disk.bavail * disk.bsize < LEAST_FREE_BYTES) return "The disk is full";

  // Whoever asks while one write is under way shares it.
  probe ??= tryWrite().finally(() => {
    probe = undefined;
  });
  return (await Promise.race([probe, sleep(WRITE_PATIENCE_MS, true, { ref: false })]))
    ? undefined
    : "The database takes no writes";
}

function tryWrite(): Promise<boolean> {
  const expiresAt = instant();
  return transaction(() =>
    db()
      .insertInto("claims")
      .values({ key: "ready", expiresAt })
      .onConflict((conflict) => conflict.column("key").doUpdateSet({ expiresAt }))
      .execute(),
  ).then(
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
