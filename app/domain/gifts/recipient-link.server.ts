import { db } from "~/.server/db/database";
import { enqueue } from "../messages/outbox.server";
import { countTry } from "../rate-limits/rate-limits.server";
import type { Locale } from "../text/locale";

/**
 * Queues the message that asks a paid gift's recipient for their address. It is capped, so that the shop cannot be
 * used to pester a number; the buyer can still forward the link.
 */
export async function sendRecipientLink(order: { id: number; customerId: number; locale: Locale }): Promise<void> {
  const gift = await db().selectFrom("gifts").selectAll().where("orderId", "=", order.id).executeTakeFirst();
  if (!gift?.token || gift.linkState !== "unsent" || gift.addressDueAt === null) return;

  const isAllowed =
    (await countTry("recipientLinkPerBuyer", order.customerId)).ok &&
    (await countTry("recipientLinkPerNumber", gift.recipientPhone)).ok;
  if (isAllowed)
    await enqueue({ kind: "recipientLink", phone: gift.recipientPhone, locale: order.locale, token: gift.token });
  await db()
    .updateTable("gifts")
    .set({ linkState: isAllowed ? "sent" : "capped" })
    .where("orderId", "=", order.id)
    .execute();
}
