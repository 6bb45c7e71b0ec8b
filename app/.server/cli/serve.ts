import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { newSetUpToken } from "~/domain/staff/first-owner.server";
import { setUpPath } from "~/domain/staff/staff";
import { type Config, ConfigError } from "../config";
import { closeDatabase } from "../db/database";
import { startHousekeeping } from "../housekeeping";
import { createApp, type Frontend, productionFrontend } from "../http/app";
import { logger } from "../logger";
import { demoLinks, loadSampleShop } from "../sample/sample-shop";
import { startUp } from "../startup";

const DRAIN_MS = 10_000;
const SILENCE_MS = 60_000;

export async function serve(config: Config, frontend?: Frontend): Promise<void> {
  await startUp(config);
  if (config.DEMO) await loadSampleShop();

  // A slow upload may take as long as it needs. Only slow headers, or silence, end a request.
  const timeouts = { requestTimeout: 0, headersTimeout: SILENCE_MS };
  const server = createServer(timeouts, createApp(frontend ?? (await productionFrontend()))).setTimeout(SILENCE_MS);
  const port = await listen(server, config);
  const origin = config.ORIGIN?.origin ?? `http://localhost:${port}`;
  const stopHousekeeping = startHousekeeping(origin);

  const shutDown = async (): Promise<void> => {
    setTimeout(() => server.closeAllConnections(), DRAIN_MS).unref();
    await new Promise((resolve) => server.close(resolve));
    await stopHousekeeping();
    await closeDatabase();
    process.exit(0);
  };
  process.once("SIGTERM", shutDown).once("SIGINT", shutDown);

  if (config.DEMO) {
    for (const { purpose, path } of await demoLinks()) logger.info(`${purpose}: ${origin}${path}`);
  }
  const setUpToken = await newSetUpToken();
  // A warning, so that it shows at any log level that a shop would really use.
  if (setUpToken) logger.warn(`The shop has no owner yet. Set one up, once, at: ${origin}${setUpPath(setUpToken)}`);
  logger.info({ port }, `The shop is open at ${origin}`);
}

async function listen(server: Server, { PORT, HOST }: Config): Promise<number> {
  try {
    await once(server.listen(PORT, HOST), "listening");
  } catch (error) {
    throw new ConfigError(`PORT and HOST must name a free address on this machine (${String(error)})`);
  }
  return (server.address() as AddressInfo).port;
}
