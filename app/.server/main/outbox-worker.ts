import { setTimeout as sleep } from "node:timers/promises";
import { logger } from "~/.server/platform/logger";
import { preparePictures } from "~/domain/media/prepare-pictures.server";
import { CHANNELS } from "~/domain/messages/message";
import { composeAndSend, sendDue } from "~/domain/workflows/messages/send-due.server";
import { downloadDue } from "~/domain/workflows/sheets/picture-downloads.server";
import { reportDue } from "~/domain/zatca/report.server";

const PAUSE_MS = 1000;
const SIZES_PAUSE_MS = 10_000;
const GRACE_MS = 2000;

/**
 * Empties the outbox as it fills, with each channel, ZATCA, an import's pictures and their sizes at its own pace. The returned
 * function stops that. It does not wait long for a provider: a message left half sent is tried again once its claim runs out.
 */
export function startOutboxWorker(): () => Promise<unknown> {
  const stopping = new AbortController();
  const workers = Promise.all([
    ...CHANNELS.map((channel) => pollOutbox(channel, () => sendDue(channel, composeAndSend), stopping.signal)),
    pollOutbox("zatca", reportDue, stopping.signal),
    pollOutbox("pictures", downloadDue, stopping.signal),
    pollOutbox("sizes", () => preparePictures(stopping.signal), stopping.signal, SIZES_PAUSE_MS),
  ]);
  return () => {
    stopping.abort();
    return Promise.race([workers, sleep(GRACE_MS)]);
  };
}

async function pollOutbox(
  channel: string,
  sendNext: () => Promise<number>,
  signal: AbortSignal,
  pauseMs = PAUSE_MS,
): Promise<void> {
  while (!signal.aborted) {
    const tried = await sendNext().catch((err: unknown) => {
      logger.error({ err, channel }, "The outbox could not be worked through");
    });
    if (!tried) await sleep(pauseMs, undefined, { signal }).catch(() => undefined);
  }
}
