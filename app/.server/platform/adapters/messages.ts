import { config } from "../config";
import { logger } from "../logger";
import { type Email, sendEmail } from "./smtp";
import { type Sms, senderProblem, sendSms } from "./taqnyat";

export const SEND_TIME_LIMIT_MS = 15_000;

export type ComposedMessage = Sms | Email;
type Channel = ComposedMessage["channel"];

export function hasProvider(channel: Channel): boolean {
  const { TAQNYAT_TOKEN, SMTP_URL } = config();
  return channel === "sms" ? TAQNYAT_TOKEN !== undefined && !senderProblem() : SMTP_URL !== undefined;
}

/** The demo needs no provider, since it prints its messages. */
export function canSendBy(channel: Channel): boolean {
  return hasProvider(channel) || config().DEMO;
}

/** Throws a `SendFailure` when the provider does not take the message. */
export async function sendMessage(message: ComposedMessage): Promise<void> {
  const { channel, to, text } = message;
  if (config().DEMO) logger.info({ channel, to }, text);
  if (!hasProvider(channel)) return;
  const signal = AbortSignal.timeout(SEND_TIME_LIMIT_MS);
  await (channel === "sms" ? sendSms(message, signal) : sendEmail(message, signal));
}
