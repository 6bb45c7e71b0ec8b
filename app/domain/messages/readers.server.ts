import type { Selectable } from "kysely";
import { db, transaction } from "~/.server/db/database";
import type { Tables } from "~/.server/db/tables";
import { findCustomerRecord } from "../customers/look-up.server";
import { giftOf } from "../gifts/gifts.server";
import type { Locale } from "../text/locale";
import { isMobile } from "../text/phone";
import type { Reader } from "./letter";
import type { Message } from "./message";

export type OutboxRow = Selectable<Tables["outbox"]>;

/** Looked up for each try, so that a corrected address is used, and a closed account gets nothing. */
export async function readerOf(
  { channel, customerId, staffId }: OutboxRow,
  message: Message,
): Promise<Reader | undefined> {
  if (staffId !== null) {
    const member = db().selectFrom("staff").select(["email as to", "locale"]).where("id", "=", staffId);
    return member.where("suspended", "=", 0).executeTakeFirst();
  }
  if (message.kind === "contactMessage") return undefined;

  const locale = "locale" in message ? message.locale : await localeOfOrder(message.orderId);
  if (message.kind === "recipientLink" || message.kind === "recipientReminder") {
    const gift = await giftOf(message.orderId);
    return gift && { to: gift.phone, locale };
  }
  const customer = customerId === null ? undefined : await findCustomerRecord(customerId);
  if (channel === "email") return customer && { to: customer.email, locale };
  return customer && isMobile(customer.phone) ? { to: customer.phone, locale } : undefined;
}

async function localeOfOrder(id: number): Promise<Locale> {
  return (await db().selectFrom("orders").select("locale").where("id", "=", id).executeTakeFirstOrThrow()).locale;
}

/** Staff are written to in the language in which they last signed in. */
export async function noteStaffLanguage(email: string, locale: Locale): Promise<void> {
  await transaction(() => db().updateTable("staff").set({ locale }).where("email", "=", email).execute());
}
