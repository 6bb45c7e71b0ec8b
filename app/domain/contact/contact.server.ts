import { db, transaction } from "~/.server/platform/db/database";
import { instant } from "~/.server/platform/db/values";
import type { Locale } from "~/i18n/locale";
import { enqueue } from "../messages/outbox.server";
import { consumeRateLimit } from "../rate-limits/rate-limits.server";
import { done, type Result } from "../shared/result";
import type { ContactMessage } from "./schemas";

const REPEAT_MINUTES = 60;

interface Sender {
  locale: Locale;
  clientAddress: string;
  /** When they are signed in. The message is then part of their data, and goes with their account. */
  customerId?: number;
}

export async function receiveContactMessage(
  contact: ContactMessage,
  { locale, clientAddress, customerId }: Sender,
): Promise<Result<undefined, "tooManyTries">> {
  const { name, email, phone, message } = contact;
  const fromAddress = await consumeRateLimit("contactPerAddress", clientAddress);
  if (!fromAddress.ok) return fromAddress;

  return transaction(async () => {
    // Counting locks the sender's row, so two copies that arrive together run one after the other.
    const fromSender = await consumeRateLimit("contactPerSender", email, clientAddress);
    if (await isRepeat(contact)) return done;
    if (!fromSender.ok) return fromSender;

    const { id } = await db()
      .insertInto("contactMessages")
      .values({ name, email, phone, message, locale, customerId, sentAt: instant() })
      .returning("id")
      .executeTakeFirstOrThrow();
    await enqueue({ kind: "contactMessage", contactId: id });
    return done;
  });
}

/** Someone whose connection dropped cannot know that their message arrived, and sends it again. */
async function isRepeat({ name, email, phone, message }: ContactMessage): Promise<boolean> {
  const earlier = await db()
    .selectFrom("contactMessages")
    .select("phone")
    .where("email", "=", email)
    .where("name", "=", name)
    .where("message", "=", message)
    .where("sentAt", ">", instant(-REPEAT_MINUTES))
    .execute();
  return earlier.some((copy) => copy.phone === (phone ?? null));
}

export function contactMessagesOf(customerId: number): Promise<object[]> {
  return db()
    .selectFrom("contactMessages")
    .select(["name", "email", "phone", "message", "sentAt"])
    .where("customerId", "=", customerId)
    .orderBy("id")
    .execute();
}
