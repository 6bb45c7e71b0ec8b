import { SEND_TIME_LIMIT_MS } from "~/.server/platform/adapters/messages";
import type { SendFailure } from "~/.server/platform/adapters/send-failure";
import type { TemplateMessage } from "~/.server/platform/adapters/whatsapp";
import {
  challengeOf,
  hasWhatsApp,
  isSignedByMeta,
  readWebhook,
  sendTemplate,
} from "~/.server/platform/adapters/whatsapp";
import { config } from "~/.server/platform/config";
import { db, transaction } from "~/.server/platform/db/database";
import { instant } from "~/.server/platform/db/values";
import { logger } from "~/.server/platform/logger";
import { hasConsent, setConsent } from "~/domain/customers/consents.server";
import type { Customer } from "~/domain/customers/customer";
import { isPhoneProved } from "~/domain/customers/sign-in-code.server";
import { offersWhatsApp } from "~/domain/messages/channels.server";
import { enqueue } from "~/domain/messages/outbox.server";
import { isOwedRefund } from "~/domain/orders/payments/payment";
import { foldForSearch } from "~/domain/shared/text";
import { MINUTES_PER_DAY } from "~/domain/shared/time";
import type { OutboxRow } from "./addressees.server";
import { composeSms, orderValues } from "./compose-sms.server";
import type { OutgoingMessage } from "./outgoing";
import { CODE_TEMPLATE, TEMPLATE_KINDS, templateOf } from "./whatsapp-templates.server";

/** How often an order's message is tried again before it goes by SMS. A code cannot wait. */
const RETRIES = 2;
const STOP_WORDS = ["stop", "ايقاف", "توقف"];

function composeTemplate({ to, locale, contents }: OutgoingMessage): TemplateMessage | undefined {
  if ("code" in contents)
    return { to, name: CODE_TEMPLATE, language: locale, parameters: [contents.code], isCode: true };
  const kind = TEMPLATE_KINDS.find((candidate) => candidate === contents.kind);
  // No template says that a refund is due.
  if (!kind || !("order" in contents) || (!("amount" in contents) && isOwedRefund(contents.order))) return undefined;

  const { name, values } = templateOf(kind, locale);
  const known: Record<string, string> = orderValues(contents, locale);
  return { to, name, language: locale, parameters: values.map((value) => String(known[value])), isCode: false };
}

/** Sends an SMS's contents by WhatsApp, to a buyer who chose that. False means that it still has to go by SMS. */
export async function sendByWhatsApp(row: OutboxRow, outgoing: OutgoingMessage): Promise<boolean> {
  const { channel, customerId, message, expiresAt } = row;
  if (channel !== "sms" || row.skipsWhatsapp || customerId === null || !offersWhatsApp()) return false;
  const template = composeTemplate(outgoing);
  if (!template || !(await hasConsent(customerId, "whatsapp"))) return false;
  if (config().DEMO) logger.info({ channel: "whatsapp", to: outgoing.to }, composeSms(outgoing).text);
  if (!hasWhatsApp()) return true;

  const messageId = await sendTemplate(template, AbortSignal.timeout(SEND_TIME_LIMIT_MS)).catch(
    (error: SendFailure) => {
      if (error.reason === "unreachable" && !template.isCode && row.attempts < RETRIES) throw error;
      logger.warn(
        { template: template.name, detail: error.message },
        "WhatsApp did not take a message, so it goes by SMS",
      );
      return undefined;
    },
  );
  if (!messageId) return false;

  // Its failure can be here before its acceptance is.
  const kept = await transaction(() =>
    db()
      .insertInto("whatsappMessages")
      .values({ messageId, message, customerId, expiresAt })
      .onConflict((conflict) => conflict.doNothing())
      .returning("messageId")
      .executeTakeFirst(),
  );
  return kept !== undefined;
}

export const whatsAppChallenge = challengeOf;

/** Returns whether the call came from Meta. */
export async function handleWhatsAppWebhook(body: Buffer, headers: Headers): Promise<boolean> {
  if (!isSignedByMeta(body, headers)) return false;
  const { failedIds, replies } = readWebhook(JSON.parse(String(body)));
  for (const messageId of failedIds) await fallBackToSms(messageId);
  for (const { from } of replies.filter(({ text }) => STOP_WORDS.includes(foldForSearch(text)))) {
    const customer = await db().selectFrom("customers").select("id").where("phone", "=", from).executeTakeFirst();
    if (customer) await setConsent(customer.id, "whatsapp", false, "reply");
  }
  return true;
}

/** Once, however often Meta repeats itself. */
function fallBackToSms(messageId: string): Promise<void> {
  return transaction(async () => {
    const failed = await db()
      .insertInto("whatsappMessages")
      .values({ messageId, hasFailed: 1, expiresAt: instant(MINUTES_PER_DAY) })
      .onConflict((conflict) =>
        conflict.column("messageId").doUpdateSet({ hasFailed: 1 }).where("whatsappMessages.hasFailed", "=", 0),
      )
      .returningAll()
      .executeTakeFirst();
    if (!failed?.message) return;
    const { customerId, expiresAt } = failed;
    await enqueue(JSON.parse(failed.message), { customerId, expiresAt, channel: "sms", skipsWhatsapp: true });
  });
}

export async function sweepWhatsAppMessages(): Promise<void> {
  await transaction(() => db().deleteFrom("whatsappMessages").where("expiresAt", "<=", instant()).execute());
}

/** Whether a customer gets their messages by WhatsApp. Undefined where they could not. */
export async function whatsAppChoice({ id }: Customer): Promise<boolean | undefined> {
  // Only the holder of a number can opt it in.
  return offersWhatsApp() && (await isPhoneProved(id)) ? hasConsent(id, "whatsapp") : undefined;
}
