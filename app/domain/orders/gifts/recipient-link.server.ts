import { canSendBy } from "~/.server/platform/adapters/messages";
import { db, transaction } from "~/.server/platform/db/database";
import { enqueue } from "~/domain/messages/outbox.server";
import { consumeRateLimit } from "~/domain/rate-limits/rate-limits.server";
import type { Gift } from "./gift";
import { reminderWindow } from "./reminder";

/**
 * Queues the message that asks a paid gift's recipient for their address, and its one reminder. It is capped, so
 * that the shop cannot be used to pester a number; the buyer can still forward the link.
 */
export async function sendRecipientLink({
  id: orderId,
  customerId,
}: {
  id: number;
  customerId: number;
}): Promise<void> {
  const gift = await db().selectFrom("gifts").selectAll().where("orderId", "=", orderId).executeTakeFirst();
  if (!gift?.token || gift.linkState !== "unsent" || gift.addressDueAt === null) return;

  const isAllowed =
    (await consumeRateLimit("recipientLinkPerBuyer", customerId)).ok &&
    (await consumeRateLimit("recipientLinkPerNumber", gift.recipientPhone)).ok;
  if (!isAllowed) return setLinkState(orderId, "unsent", "capped");

  await enqueue({ kind: "recipientLink", orderId });
  const reminder = reminderWindow(new Date(), new Date(gift.addressDueAt));
  if (reminder) await enqueue({ kind: "recipientReminder", orderId }, reminder);
  await setLinkState(orderId, "unsent", canSendBy("sms") ? "sent" : "manual");
}

/** Keeps the buyer's page truthful about whether the link went out. */
export async function setLinkState(orderId: number, from: Gift["linkState"], to: Gift["linkState"]): Promise<void> {
  await transaction(() =>
    db()
      .updateTable("gifts")
      .set({ linkState: to })
      .where("orderId", "=", orderId)
      .where("linkState", "=", from)
      .execute(),
  );
}
