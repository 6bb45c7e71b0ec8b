import { db } from "~/.server/platform/db/database";
import { flag } from "~/.server/platform/db/values";
import { withdraw } from "~/domain/messages/outbox.server";
import { formatPhone } from "~/domain/shared/phone";
import { newSecret } from "~/domain/shared/secrets.server";
import { outdatePrintout, recordEvent } from "../history.server";
import type { OrderRow } from "../lock.server";
import type { Author } from "../status";
import type { Gift, Recipient } from "./gift";
import { sendRecipientLink } from "./recipient-link.server";

/** For a locked gift. A new number gets a new link, so that the old one's holder can no longer steer the delivery. */
export async function replaceRecipient(
  order: OrderRow,
  gift: Gift,
  { name, phone, anonymous }: Recipient,
  by: Author,
): Promise<void> {
  if (name === gift.name && phone === gift.phone && anonymous === gift.anonymous) return;
  const hasNewPhone = phone !== gift.phone;
  await db()
    .updateTable("gifts")
    .set({
      recipientName: name,
      recipientPhone: phone,
      anonymous: flag(anonymous),
      ...(hasNewPhone && gift.token && { token: newSecret(), linkState: "unsent", deviceHash: null }),
    })
    .where("orderId", "=", order.id)
    .execute();
  if (hasNewPhone) {
    await db().updateTable("orderAddresses").set({ phone }).where("orderId", "=", order.id).execute();
    for (const kind of ["recipientLink", "recipientReminder"] as const) await withdraw({ kind, orderId: order.id });
    if (order.paymentStatus === "paid") await sendRecipientLink(order);
  }
  await outdatePrintout(order.id);
  await recordEvent(order, "recipient", by, { note: `${gift.name} ${formatPhone(gift.phone)}` });
}
