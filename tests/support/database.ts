import { randomUUID } from "node:crypto";
import pg from "pg";
import { afterEach, beforeEach, vi } from "vitest";
import { readConfig } from "~/.server/config";
import { closeDatabase } from "~/.server/db/database";
import { startUp } from "~/.server/startup";
import { QUIET_ENVIRONMENT, removeFolder, scratchFolder } from "./shop-process";

/** A PostgreSQL server on which the tests may create databases. Without it they run on SQLite. */
export const POSTGRES_URL = process.env.TEST_DATABASE_URL;

async function onServer(statement) {
  const client = new pg.Client(POSTGRES_URL);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** Gives each test a new, migrated database and file store. */
export function withFreshDatabase(environment = () => ({})) {
  let folder: string;
  let name: string;

  beforeEach(async () => {
    folder = scratchFolder();
    name = `baqah_${randomUUID().replaceAll("-", "")}`;
    if (POSTGRES_URL) await onServer(`create database ${name}`);
    const DATABASE_URL = POSTGRES_URL && Object.assign(new URL(POSTGRES_URL), { pathname: name }).href;
    await startUp(
      readConfig({ ...QUIET_ENVIRONMENT, DATA_DIR: folder, DATABASE_URL, LOG_LEVEL: "silent", ...environment() }),
    );
  });

  afterEach(async () => {
    vi.useRealTimers();
    await closeDatabase();
    if (POSTGRES_URL) await onServer(`drop database ${name} with (force)`);
    removeFolder(folder);
  });
}

/** Stops the clock at an instant. Timers keep running. */
export function setClock(instant) {
  vi.useFakeTimers({ toFake: ["Date"], now: new Date(instant) });
}
