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

export async function newPostgresDatabase() {
  const name = `baqah_${randomUUID().replaceAll("-", "")}`;
  await onServer(`create database ${name}`);
  return {
    url: Object.assign(new URL(POSTGRES_URL), { pathname: name }).href,
    drop: () => onServer(`drop database ${name} with (force)`),
  };
}

/** Gives each test a new, migrated database and file store. */
export function withFreshDatabase(environment = () => ({})) {
  let folder: string;
  let postgres: Awaited<ReturnType<typeof newPostgresDatabase>> | undefined;

  beforeEach(async () => {
    folder = scratchFolder();
    if (POSTGRES_URL) postgres = await newPostgresDatabase();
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
