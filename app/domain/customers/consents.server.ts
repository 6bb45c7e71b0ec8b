import type { Selectable } from "kysely";
import { db, transaction } from "~/.server/platform/db/database";
import type { Tables } from "~/.server/platform/db/tables";
import { flag, instant } from "~/.server/platform/db/values";
import { lockCustomer } from "./lock.server";

type Consent = Omit<Selectable<Tables["consents"]>, "id" | "customerId">;

/** Consent to WhatsApp is for one number, so it ends when the account's phone changes. */
export async function hasConsent(customerId: number, purpose: Consent["purpose"]): Promise<boolean> {
  const last = await db()
    .selectFrom("consents")
    .innerJoin("customers", "customers.id", "consents.customerId")
    .select(["isGiven", "consents.phone as givenFor", "customers.phone"])
    .where("customerId", "=", customerId)
    .where("purpose", "=", purpose)
    .orderBy("consents.id", "desc")
    .executeTakeFirst();
  return last?.isGiven === 1 && (purpose !== "whatsapp" || last.givenFor === last.phone);
}

/** Records a change of mind, with when and where it was made. */
export function setConsent(
  customerId: number,
  purpose: Consent["purpose"],
  isGiven: boolean,
  via: Consent["via"],
): Promise<void> {
  return transaction(async () => {
    await lockCustomer(customerId);
    const account = await db().selectFrom("customers").select("phone").where("id", "=", customerId).executeTakeFirst();
    if (!account?.phone || (await hasConsent(customerId, purpose)) === isGiven) return;
    await db()
      .insertInto("consents")
      .values({ customerId, purpose, isGiven: flag(isGiven), phone: account.phone, via, at: instant() })
      .execute();
  });
}

export function consentHistory(customerId: number): Promise<Consent[]> {
  return db()
    .selectFrom("consents")
    .select(["purpose", "isGiven", "phone", "via", "at"])
    .where("customerId", "=", customerId)
    .orderBy("id")
    .execute();
}
