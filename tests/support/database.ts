import { copyFileSync } from "node:fs";
import { afterEach, beforeEach, vi } from "vitest";
import { startUp } from "~/.server/main/startup";
import { readConfig } from "~/.server/platform/config";
import { closeDatabase } from "~/.server/platform/db/database";
import { newPostgresDatabase, POSTGRES_URL } from "./postgres";
import { QUIET_ENVIRONMENT, removeFolder, scratchFolder } from "./shop-process";

/** Gives each test a new, migrated database and file store. */
export function withFreshDatabase(environment = () => ({})) {
  let folder: string;
  let postgres: Awaited<ReturnType<typeof newPostgresDatabase>> | undefined;

  beforeEach(async () => {
    folder = scratchFolder();
    if (POSTGRES_URL) postgres = await newPostgresDatabase(process.env.DATABASE_TEMPLATE);
    else copyFileSync(process.env.DATABASE_TEMPLATE, `${folder}/shop.sqlite`);
    const DATABASE_URL = postgres?.url;
    await startUp(
      readConfig({ ...QUIET_ENVIRONMENT, DATA_DIR: folder, DATABASE_URL, LOG_LEVEL: "silent", ...environment() }),
    );
  });

  afterEach(async () => {
    vi.useRealTimers();
    await closeDatabase();
    await postgres?.drop();
    removeFolder(folder);
  });
}

/** Stops the clock at an instant. Timers keep running. */
export function setClock(instant) {
  vi.useFakeTimers({ toFake: ["Date"], now: new Date(instant) });
}
