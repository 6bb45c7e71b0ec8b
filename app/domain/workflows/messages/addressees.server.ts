import type { Selectable } from "kysely";
import { db } from "~/.server/platform/db/database";
import type { Tables } from "~/.server/platform/db/tables";
import { findCustomerRecord } from "~/domain/customers/look-up.server";
import { isPhoneProved } from "~/domain/customers/sign-in-code.server";
import type { Message } from "~/domain/messages/message";
import { isOwnerMessage, isRecipientMessage } from "~/domain/messages/message";
import { giftOf } from "~/domain/orders/gifts/gifts.server";
import { isMobile } from "~/domain/shared/phone";
import type { Locale } from "~/i18n/locale";
import type { Addressee } from "./outgoing";

export type OutboxRow = Selectable<Tables["outbox"]>;

/** Looked up for each try, so that a corrected address is used, and a closed account gets nothing. */
export async function addresseeOf(
  { channel, customerId, staffId }: OutboxRow,
  message: Message,
): Promise<Addressee | undefined> {
  if (staffId !== null) {
    const member = db().selectFrom("staff").select(["email as to", "locale"]).where("id", "=", staffId);
    return member.where("suspended", "=", 0).executeTakeFirst();
  }
  if (isOwnerMessage(message)) return undefined;

  const locale = "locale" in message ? message.locale : await localeOfOrder(message.orderId);
  if (message.kind === "signInCode") {
    const request = await db()
      .selectFrom("passwordResets")
      .select("phone")
      .where("id", "=", message.resetId)
      .executeTakeFirst();
    return request?.phone ? { to: request.phone, locale } : undefined;
  }
  if (isRecipientMessage(message)) {
    const gift = await giftOf(message.orderId);
    return gift && { to: gift.phone, locale };
  }
  // Anyone can register with someone else's number, and its holder must get no advert.
  if (message.kind === "occasionReminder" && channel === "sms" && !(await isPhoneProved(Number(customerId))))
    return undefined;

  const customer = customerId === null ? undefined : await findCustomerRecord(customerId);
  // A doubted email may be that of whoever had the account before.
  if (channel === "email")
    return customer?.email && !customer.isEmailDoubted ? { to: customer.email, locale } : undefined;
  return customer && isMobile(customer.phone) ? { to: customer.phone, locale } : undefined;
}

async function localeOfOrder(id: number): Promise<Locale> {
  return (await db().selectFrom("orders").select("locale").where("id", "=", id).executeTakeFirstOrThrow()).locale;
}
