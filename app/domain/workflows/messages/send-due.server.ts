import { sendMessage } from "~/.server/platform/adapters/messages";
import { SendFailure } from "~/.server/platform/adapters/send-failure";
import { db, transaction } from "~/.server/platform/db/database";
import { instant } from "~/.server/platform/db/values";
import { logger } from "~/.server/platform/logger";
import { tally } from "~/domain/counts/counts.server";
import { isInvitationHour, nextInvitationHour } from "~/domain/messages/hours";
import type { Channel, Failure, Message } from "~/domain/messages/message";
import { isInvitation } from "~/domain/messages/message";
import { setLinkState } from "~/domain/orders/gifts/recipient-link.server";
import { consumeRateLimit } from "~/domain/rate-limits/rate-limits.server";
import { getSettings } from "~/domain/settings/settings.server";
import { groupBy } from "~/domain/shared/batches";
import { addresseeOf, type OutboxRow } from "./addressees.server";
import { composeEmail } from "./compose-email.server";
import { composeSms } from "./compose-sms.server";
import { contentsOf } from "./contents.server";
import type { OutgoingMessage } from "./outgoing";
import { sendByWhatsApp } from "./whatsapp.server";

const AT_ONCE = 4;
/** The pause after each failed try; when they run out, the shop gives up. */
const RETRY_MINUTES = [1, 2, 5, 15, 30, 60, 120];
/** Longer than any try can last. If this process dies, another takes the message up afterwards. */
const CLAIM_MINUTES = 1;

type Send = (message: OutgoingMessage) => Promise<void>;
type SendError = { failure: Failure; detail?: string };

/** Tries the channel's next few messages, the most urgent first, and returns how many there were. */
export async function sendDue(channel: Channel, send: Send): Promise<number> {
  const due = await db()
    .selectFrom("outbox")
    .selectAll()
    .where("channel", "=", channel)
    .where("dueAt", "<=", instant())
    .orderBy("expiresAt")
    .orderBy("id")
    .limit(AT_ONCE)
    .execute();
  // One customer's messages go one after another, so that they arrive in order.
  const byReader = groupBy(due, ({ id, customerId }) => customerId ?? -id);
  await Promise.all(
    [...byReader.values()].map(async (rows) => {
      for (const row of rows) await sendRow(row, send);
    }),
  );
  return due.length;
}

async function sendRow(row: OutboxRow, send: Send): Promise<void> {
  const message: Message = JSON.parse(row.message);
  if (isInvitation(message) && !isInvitationHour(new Date())) return holdUntilDaytime(row);
  // If this process dies, nobody can tell whether an invitation left. It is then dropped, and not repeated.
  const isHeldToTheEnd = isInvitation(message) && row.expiresAt > instant(CLAIM_MINUTES);
  if (!(await claim(row, isHeldToTheEnd ? row.expiresAt : instant(CLAIM_MINUTES)))) return;

  const sendError = await attempt(row, message, send).catch(toSendError);
  await transaction(() => (sendError ? recordSendError(row, message, sendError) : remove(row)));
}

async function holdUntilDaytime({ id, dueAt }: OutboxRow): Promise<void> {
  const later = nextInvitationHour(new Date()).toISOString();
  await transaction(() =>
    db().updateTable("outbox").set({ dueAt: later }).where("id", "=", id).where("dueAt", "=", dueAt).execute(),
  );
}

/** Of several processes that saw the row, one changes it. */
async function claim({ id, attempts, dueAt }: OutboxRow, until: string): Promise<boolean> {
  const { numUpdatedRows } = await transaction(() =>
    db()
      .updateTable("outbox")
      .set({ attempts: attempts + 1, dueAt: until })
      .where("id", "=", id)
      .where("dueAt", "=", dueAt)
      .executeTakeFirst(),
  );
  return numUpdatedRows === 1n;
}

/** Returns nothing when the message has gone, or has no reader or point any more. */
async function attempt(row: OutboxRow, message: Message, send: Send): Promise<SendError | undefined> {
  const { channel } = row;
  const addressee = await addresseeOf(row, message);
  const contents = addressee && (await contentsOf(message));
  if (!addressee || !contents) return undefined;
  if (row.expiresAt <= instant()) return { failure: "late" };
  // Anyone can register with any number, and order and cancel all day. A retry is not counted again.
  if (channel === "sms" && row.failure === null && !(await consumeRateLimit("smsPerNumber", addressee.to)).ok) {
    return { failure: "capped" };
  }
  const outgoing = { ...addressee, channel, contents };
  if (!(await sendByWhatsApp(row, outgoing))) await send(outgoing);
  if (message.kind === "occasionReminder") tally("remindersSent");
  // After an owner's retry of a link that had failed.
  if (message.kind === "recipientLink" && row.failure) await setLinkState(message.orderId, "manual", "sent");
  return undefined;
}

function toSendError(error: unknown): SendError {
  if (error instanceof SendFailure) return { failure: error.reason, detail: error.message };
  logger.error({ err: error }, "A message could not be prepared");
  return { failure: "unreachable" };
}

async function recordSendError(row: OutboxRow, message: Message, { failure, detail }: SendError): Promise<void> {
  const pause = failure === "unreachable" ? RETRY_MINUTES[row.attempts] : undefined;
  const dueAt = pause !== undefined && instant(pause) < row.expiresAt ? instant(pause) : null;
  await db()
    .updateTable("outbox")
    .set({ dueAt, failure, failureDetail: detail ?? null, failedAt: instant() })
    .where("id", "=", row.id)
    .execute();
  if (dueAt === null && message.kind === "recipientLink") await setLinkState(message.orderId, "sent", "manual");
  logger.warn({ channel: row.channel, kind: message.kind, failure, detail, retryAt: dueAt }, "A message was not sent");
}

async function remove({ id }: OutboxRow): Promise<void> {
  await db().deleteFrom("outbox").where("id", "=", id).execute();
}

export async function composeAndSend(message: OutgoingMessage): Promise<void> {
  await sendMessage(message.channel === "sms" ? composeSms(message) : composeEmail(message, await getSettings()));
}
