import { probeSmtp, sendEmail } from "~/.server/platform/adapters/smtp";
import { readSmsAccount, senderProblem, sendSms } from "~/.server/platform/adapters/taqnyat";
import { hasWhatsApp, readWhatsAppAccount } from "~/.server/platform/adapters/whatsapp";
import { config } from "~/.server/platform/config";
import { CODE_TEMPLATE, TEMPLATE_KINDS, templateOf } from "~/domain/workflows/messages/whatsapp-templates.server";
import { LOCALES } from "~/i18n/locale";
import type { Check, CheckOptions } from "./check";
import { CHECK_TIME_LIMIT_MS } from "./check";

const TEXT = "This is a test from baqah check. Your shop can send messages.";

export function messageChecks(): Check[] {
  const { TAQNYAT_TOKEN, SMTP_URL } = config();
  return [
    {
      service: "SMS",
      isSetUp: TAQNYAT_TOKEN !== undefined,
      run: trySms,
      fix: "Check TAQNYAT_TOKEN and TAQNYAT_SENDER, and the account in Taqnyat's portal.",
    },
    {
      service: "WhatsApp",
      isSetUp: hasWhatsApp(),
      run: tryWhatsApp,
      fix: "Check WHATSAPP_TOKEN and the two IDs, and submit the templates in docs/whatsapp-templates.md.",
    },
    {
      service: "Email",
      isSetUp: SMTP_URL !== undefined,
      run: tryEmail,
      fix: "Check the host, port, user and password in SMTP_URL, and MAIL_FROM.",
    },
  ];
}

async function trySms({ sms }: CheckOptions): Promise<string> {
  const { TAQNYAT_SENDER, TAQNYAT_PROMO_SENDER } = config();
  if (senderProblem()) throw new Error(senderProblem());
  const signal = AbortSignal.timeout(CHECK_TIME_LIMIT_MS);
  const { balance, senders } = await readSmsAccount(signal);
  if (balance !== undefined && balance <= 0) throw new Error("the account has no balance left");
  const unknown = [TAQNYAT_SENDER, TAQNYAT_PROMO_SENDER].find((name) => name && senders && !senders.includes(name));
  if (unknown) throw new Error(`the account's senders are ${senders?.join(", ") || "none"}, and not ${unknown}`);
  if (sms) await sendSms({ channel: "sms", to: sms, text: TEXT }, signal);
  const account = `The token is accepted${balance === undefined ? "" : `, with ${balance} SAR left`}.`;
  return `${account} ${sms ? `A message was sent to ${sms}.` : "Add --sms with a number to send a message."}`;
}

async function tryEmail({ email }: CheckOptions): Promise<string> {
  await probeSmtp();
  if (!email) return "The server accepts the login. Add --email with an address to send a message.";
  const message = {
    channel: "email",
    to: email,
    senderName: "Baqah",
    subject: "A test",
    text: TEXT,
    html: TEXT,
  } as const;
  await sendEmail(message, AbortSignal.timeout(CHECK_TIME_LIMIT_MS));
  return `A message was sent to ${email}. See that it arrives, and not as spam.`;
}

async function tryWhatsApp(): Promise<string> {
  const { phone, approved } = await readWhatsAppAccount(AbortSignal.timeout(CHECK_TIME_LIMIT_MS));
  const missing = LOCALES.flatMap((locale) =>
    [CODE_TEMPLATE, ...TEMPLATE_KINDS.map((kind) => templateOf(kind, locale).name)]
      .filter((wanted) => !approved.some(({ name, language }) => name === wanted && language === locale))
      .map((name) => `${name} (${locale})`),
  );
  if (missing.length > 0)
    throw new Error(`these templates are not approved, so their messages go by SMS: ${missing.join(", ")}`);
  const webhook = new URL("/webhooks/whatsapp", config().ORIGIN ?? "http://localhost").href;
  return `The token is accepted for ${phone}, and every template is approved. Its webhook was not tried: point it at ${webhook}.`;
}
