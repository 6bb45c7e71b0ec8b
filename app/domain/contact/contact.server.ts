import { db, transaction } from "~/.server/db/database";
import { instant } from "~/.server/db/values";
import { countTry } from "../rate-limits/rate-limits.server";
import { done, type Result } from "../result";
import type { Locale } from "../text/locale";
import type { ContactMessage } from "./schemas";

export async function receiveContactMessage(
  { name, email, phone, message }: ContactMessage,
  locale: Locale,
  clientAddress: string,
): Promise<Result<undefined, "tooManyTries">> {
  const fromAddress = await countTry("contactPerAddress", clientAddress);
  if (!fromAddress.ok) return fromAddress;
  const fromSender = await countTry("contactPerSender", email, clientAddress);
  if (!fromSender.ok) return fromSender;

  const row = { name, email, phone, message, locale, sentAt: instant() };
  await transaction(() => db().insertInto("contactMessages").values(row).execute());
  return done;
}
