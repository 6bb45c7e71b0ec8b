import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as delay } from "node:timers/promises";
import { senderProblem } from "~/.server/platform/adapters/taqnyat";
import { type Config, ConfigError } from "~/.server/platform/config";
import { closeDatabase } from "~/.server/platform/db/database";
import { limitPostgresSilence } from "~/.server/platform/db/postgres";
import { captureStrayOutput, logger } from "~/.server/platform/logger";
import { keepHeapSmall } from "~/.server/platform/memory";
import { setShopOrigin } from "~/.server/platform/shop-origin";
import { createApp, type Frontend, productionFrontend } from "~/.server/web/pipeline/app";
import { gracefulShutdown } from "~/.server/web/pipeline/graceful-shutdown";
import { createHttpServer } from "~/.server/web/pipeline/server";
import { saveCounts } from "~/domain/counts/counts.server";
import { newSetUpToken } from "~/domain/staff/first-owner.server";
import { setUpPath } from "~/domain/staff/staff";
import { checkSessionSecret } from "../deployment";
import { startJobs } from "../jobs";
import { demoLinks, loadSampleShop } from "../sample/sample-shop";
import { startUp } from "../startup";

/** Past the time given to requests, and under the 30 seconds after which a container is killed. */
const EXIT_MS = 28_000;

export async function serve(config: Config, frontend?: Frontend): Promise<void> {
  // Vite prints its own problems for a person to read.
  if (!frontend) captureStrayOutput();
  keepHeapSmall();
  await startUp(config);
  await checkSessionSecret();
  if (senderProblem()) logger.warn(senderProblem());
  if (config.DEMO) await loadSampleShop();
  limitPostgresSilence();

  const metrics = config.METRICS_TOKEN ? (await import("~/.server/web/pipeline/metrics")).createMetrics() : undefined;
  const app = await createApp(frontend ?? (await productionFrontend()), metrics);
  const server = createHttpServer(app);
  const drain = gracefulShutdown(server);
  const port = await listen(server, config);
  const origin = config.ORIGIN?.origin ?? `http://localhost:${port}`;
  setShopOrigin(origin);
  const stopJobs = startJobs();

  exitOnSignal(async () => {
    logger.info("Finishing the requests in flight");
    await Promise.all([drain(), stopJobs()]);
    await saveCounts().catch((err: unknown) => logger.warn({ err }, "The last counts were not saved"));
    await closeDatabase();
  });

  if (config.DEMO) {
    for (const { purpose, path } of await demoLinks()) logger.info(`${purpose}: ${origin}${path}`);
  }
  const setUpToken = await newSetUpToken();
  // A warning, so that it shows at any log level that a shop would really use.
  if (setUpToken) logger.warn(`The shop has no owner yet. Set one up, once, at: ${origin}${setUpPath(setUpToken)}`);
  logger.info({ port }, `The shop is open at ${origin}`);
}

/** A second signal changes nothing: `npm start` passes on a Ctrl-C that this process has had already. */
function exitOnSignal(finish: () => Promise<void>): void {
  let isFinishing = false;
  const exit = async (): Promise<void> => {
    if (isFinishing) return;
    isFinishing = true;
    await Promise.race([finish(), delay(EXIT_MS)]);
    process.exit(0);
  };
  process.on("SIGTERM", exit).on("SIGINT", exit);
}

async function listen(server: Server, { PORT, HOST }: Config): Promise<number> {
  try {
    await once(server.listen(PORT, HOST), "listening");
  } catch (error) {
    throw new ConfigError(`PORT and HOST must name a free address on this machine (${String(error)})`);
  }
  return (server.address() as AddressInfo).port;
}
