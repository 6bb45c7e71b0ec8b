import path from "node:path";
import { type FileStore, folderStore, setFileStore } from "~/.server/platform/adapters/files";
import { type Config, ConfigError, setConfig } from "~/.server/platform/config";
import { db, openDatabase } from "~/.server/platform/db/database";
import { logger } from "~/.server/platform/logger";
import { scratchFolder } from "~/.server/platform/scratch";
import { checkFileStore, MARKER_FOLDER } from "./deployment";

const DEFAULT_REGION = "us-east-1";

async function openFileStore(config: Config): Promise<FileStore> {
  const { S3_BUCKET, S3_REGION, AWS_REGION } = config;
  if (!S3_BUCKET) return folderStore(path.join(config.DATA_DIR, "files"), scratchFolder());
  const { s3Store } = await import("~/.server/platform/adapters/s3-store");
  const open = async (region: string): Promise<FileStore> => {
    const store = s3Store(S3_BUCKET, config, region);
    await store.list(MARKER_FOLDER).next();
    return store;
  };
  try {
    // A host may set AWS_REGION to its own region, while the bucket is in the default one.
    if (!S3_REGION && AWS_REGION) return await open(AWS_REGION).catch(() => open(DEFAULT_REGION));
    return await open(S3_REGION ?? DEFAULT_REGION);
  } catch (error) {
    const { message, name } = error as Error;
    throw new ConfigError(`S3_BUCKET must name a bucket that the S3_* settings can open (${message || name})`);
  }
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
