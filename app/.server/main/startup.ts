import path from "node:path";
import { type FileStore, folderStore, setFileStore } from "~/.server/platform/adapters/files";
import { type Config, ConfigError, setConfig } from "~/.server/platform/config";
import { db, openDatabase } from "~/.server/platform/db/database";
import { logger } from "~/.server/platform/logger";
import { scratchFolder } from "~/.server/platform/scratch";
import { checkFileStore, MARKER_FOLDER } from "./deployment";

async function openFileStore(config: Config): Promise<FileStore> {
  if (!config.S3_BUCKET) return folderStore(path.join(config.DATA_DIR, "files"), scratchFolder());
  const store = (await import("~/.server/platform/adapters/s3-store")).s3Store(config.S3_BUCKET, config);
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
export async function startUp(config: Config): Promise<{ isFirstStart: boolean }> {
  await connect(config);
  // The check below leaves its marker there.
  const noted = await db().selectFrom("deployment").select("name").limit(1).executeTakeFirst();
  await checkFileStore();
  return { isFirstStart: noted === undefined };
}
