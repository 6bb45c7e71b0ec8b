import { afterAll, afterEach, beforeEach, vi } from "vitest";
import { setShopOrigin } from "~/.server/platform/shop-origin";
import { composeAndSend, sendDue } from "~/domain/workflows/messages/send-due.server";
import { withFreshDatabase } from "./database";
import { startMailServer } from "./mail-server";
import { startTaqnyat } from "./taqnyat";

export const ORIGIN = "https://shop.example";

/** Gives each test a new database, in a shop that is connected to an SMS stand-in and a mail server. */
export async function withProviders(environment = {}) {
  const [taqnyat, mail] = [await startTaqnyat(), await startMailServer()];
  withFreshDatabase(() => ({ ORIGIN, ...taqnyat.environment, ...mail.environment, ...environment }));
  setShopOrigin(ORIGIN);
  beforeEach(() => void [taqnyat.reset(), mail.reset()]);
  afterEach(() => void vi.restoreAllMocks());
  afterAll(() => Promise.all([taqnyat.stop(), mail.stop()]));
  return { taqnyat, mail };
}

/** Does what the running shop does with the outbox, until nothing is due. */
export async function deliver(channels = ["sms", "email"]) {
  await Promise.all(
    channels.map(async (channel) => {
      while (await sendDue(channel, composeAndSend));
    }),
  );
}
