import { setTimeout as sleep } from "node:timers/promises";
import type { Letter } from "~/domain/messages/letter";
import { CHANNELS, type Channel } from "~/domain/messages/message";
import { sendDue } from "~/domain/messages/send-due.server";
import { getSettings } from "~/domain/settings/settings.server";
import { sendMessage } from "../adapters/messages";
import { logger } from "../logger";
import { wordEmail } from "./word-email";
import { wordSms } from "./word-sms";

const PAUSE_MS = 1000;
const GRACE_MS = 2000;

export async function sendLetter(letter: Letter): Promise<void> {
  await sendMessage(letter.channel === "sms" ? wordSms(letter) : wordEmail(letter, await getSettings()));
}

/**
 * Empties the outbox as it fills, each channel at its own pace. The returned function stops that. It does not wait
 * long for a provider: a message left in hand is tried again once its claim runs out.
 */
export function startSending(): () => Promise<unknown> {
  const stopping = new AbortController();
  const workers = Promise.all(CHANNELS.map((channel) => keepSending(channel, stopping.signal)));
  return () => {
    stopping.abort();
    return Promise.race([workers, sleep(GRACE_MS)]);
  };
}

async function keepSending(channel: Channel, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    const tried = await sendDue(channel, sendLetter).catch((err: unknown) => {
      logger.error({ err, channel }, "The outbox could not be worked through");
    });
    if (!tried) await sleep(PAUSE_MS, undefined, { signal }).catch(() => undefined);
  }
}
