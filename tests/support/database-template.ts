import { readConfig } from "~/.server/platform/config";
import { closeDatabase, openDatabase } from "~/.server/platform/db/database";
import { logger } from "~/.server/platform/logger";
import { newPostgresDatabase, POSTGRES_URL } from "./postgres";
import { QUIET_ENVIRONMENT, removeFolder, scratchFolder } from "./shop-process";

/** Migrates one empty database. Each test starts from a copy, which is several times quicker. */
export default async function migrateTemplate() {
  const DATA_DIR = scratchFolder();
  const postgres = POSTGRES_URL ? await newPostgresDatabase() : undefined;
  logger.level = "silent";
  await openDatabase(readConfig({ ...QUIET_ENVIRONMENT, DATA_DIR, DATABASE_URL: postgres?.url }));
  await closeDatabase();
  process.env.DATABASE_TEMPLATE = postgres?.name ?? `${DATA_DIR}/shop.sqlite`;
  return async () => {
    await postgres?.drop();
    removeFolder(DATA_DIR);
  };
}
