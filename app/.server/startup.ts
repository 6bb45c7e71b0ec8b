import path from "node:path";
import { type FileStore, folderStore, setFileStore } from "./adapters/files";
import { type Config, ConfigError, setConfig } from "./config";
import { closeDatabase, openDatabase } from "./db/database";
import { checkFileStore, MARKER_FOLDER } from "./deployment";
import { logger } from "./logger";
import { scratchFolder } from "./scratch";

async function openFileStore(config: Config): Promise<FileStore> {
  if (!config.S3_BUCKET) return folderStore(path.join(config.DATA_DIR, "files"), scratchFolder());
  const store = (await import("./adapters/s3-store")).s3Store(config.S3_BUCKET, config);
  await store
    .list(MARKER_FOLDER)
    .next()
    .catch((error: Error) => {
      throw new ConfigError(
        `S3_BUCKET must name a bucket that the S3_* settings can open (${error.message || error.name})`,
      );
    });
  return store;
}

/** Opens the database and the file store, and migrates, without asking whether the two belong together. */
export async function connect(config: Config): Promise<void> {
  setConfig(config);
  logger.level = config.LOG_LEVEL;
  setFileStore(await openFileStore(config));
  await openDatabase(config);
}

/** Every command but `restore` starts here. */
export async function startUp(config: Config): Promise<void> {
  await connect(config);
  await checkFileStore();
}

/** For a command that does one job and ends. */
export async function withShop(config: Config, work: () => Promise<void>): Promise<void> {
  await startUp(config);
  await work().finally(closeDatabase);
}
