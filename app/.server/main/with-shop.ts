import path from "node:path";
import type { Config } from "~/.server/platform/config";
import { closeDatabase } from "~/.server/platform/db/database";
import { hasShopData } from "./backup/restore-backup";
import { startUp } from "./startup";

/** For a command that does one job and ends. A mistyped DATA_DIR opens a new shop, which must not pass unnoticed. */
export async function withShop<Value>(config: Config, work: () => Promise<Value>): Promise<Value> {
  const { isFirstStart } = await startUp(config);
  if (isFirstStart && !(await hasShopData())) {
    // The URL may hold a password.
    const place = config.DATABASE_URL ? "the database of DATABASE_URL" : `${path.resolve(config.DATA_DIR)} (DATA_DIR)`;
    console.error(`baqah: There was no shop in ${place}, so a new, empty one was created`);
  }
  return work().finally(closeDatabase);
}
