import { pipeline } from "node:stream/promises";
import { exportCsv } from "~/domain/sheets/export.server";
import type { ExportName } from "~/domain/sheets/export-names";
import type { Config } from "../config";
import { withShop } from "./with-shop";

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
