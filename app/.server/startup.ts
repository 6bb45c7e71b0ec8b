import path from "node:path";
import { folderStore, setFileStore } from "./adapters/files";
import { type Config, setConfig } from "./config";
import { closeDatabase, openDatabase } from "./db/database";
import { logger } from "./logger";

/** Connects the process to its database and files, and migrates. Every command starts here. */
export async function startUp(config: Config): Promise<void> {
  setConfig(config);
  logger.level = config.LOG_LEVEL;
  setFileStore(folderStore(path.join(config.DATA_DIR, "files")));
  await openDatabase(config);
}

/** For a command that does one job and ends. */
export async function withShop(config: Config, work: () => Promise<void>): Promise<void> {
  await startUp(config);
  await work().finally(closeDatabase);
}
