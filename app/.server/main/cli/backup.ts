import { existsSync } from "node:fs";
import { type Config, ConfigError } from "~/.server/platform/config";
import { closeDatabase } from "~/.server/platform/db/database";
import { currentUnit } from "~/domain/zatca/units.server";
import { translatorFor } from "~/i18n/resources.server";
import type { Totals } from "../backup/format";
import { hasShopData, inspectBackup, restoreBackup } from "../backup/restore-backup";
import { writeBackup } from "../backup/write-backup";
import { connect, startUp } from "../startup";

const counted = ({ rows, files }: Totals): string => `${rows} rows and ${files} files`;

export async function backUp(config: Config, file: string): Promise<void> {
  await startUp(config);
  try {
    // A timed job with the wrong DATA_DIR would otherwise replace good backups with empty ones, and report success.
    if (!(await hasShopData()))
      throw new ConfigError("DATA_DIR or DATABASE_URL names an empty database, so there is nothing to back up");
    const isReplacing = existsSync(file);
    const totals = await writeBackup(file).catch((error: NodeJS.ErrnoException) => {
      throw error.syscall ? new ConfigError(`${file} was not written (${error.message})`) : error;
    });
    console.log(`Saved ${counted(totals)} to ${file}${isReplacing ? ", replacing the file that was there" : ""}`);
  } finally {
    await closeDatabase();
  }
}

export async function restore(config: Config, file: string, overwrite: boolean): Promise<void> {
  const backup = await inspectBackup(file);
  await connect(config);
  try {
    if (!overwrite && (await hasShopData())) {
      throw new ConfigError(
        "There is a shop here already. Stop it and add --overwrite to replace it; nothing was changed",
      );
    }
    await restoreBackup(file, backup);
    console.log(`Restored ${counted(backup)}, as of ${backup.madeAt}`);
    if (await currentUnit())
      console.log(`Invoices are not being signed for ZATCA. ${translatorFor("en")("problems.zatcaRestored")}`);
  } finally {
    await closeDatabase();
  }
}
