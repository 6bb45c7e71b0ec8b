import { pipeline } from "node:stream/promises";
import type { Config } from "~/.server/platform/config";
import { exportCsv } from "~/domain/workflows/sheets/export.server";
import type { ExportName } from "~/domain/workflows/sheets/export-names";
import { withShop } from "../with-shop";

export async function printExport(config: Config, name: ExportName): Promise<void> {
  // The log goes to standard output too.
  const quiet: Config = { ...config, LOG_LEVEL: "silent" };
  try {
    await withShop(quiet, () => pipeline(exportCsv(name), process.stdout));
  } catch (error) {
    // A reader such as `head` closes the pipe once it has seen enough.
    if ((error as NodeJS.ErrnoException).code !== "EPIPE") throw error;
  }
}
