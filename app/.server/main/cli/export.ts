import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { pipeline } from "node:stream/promises";
import type { Config } from "~/.server/platform/config";
import { ConfigError } from "~/.server/platform/config";
import { dayOf } from "~/domain/shared/time";
import { daysOfQuarter, quarterOf, vatCsv } from "~/domain/workflows/reports/vat";
import { vatBetween } from "~/domain/workflows/reports/vat.server";
import { readDay } from "~/domain/workflows/sheets/dates";
import { exportCsv } from "~/domain/workflows/sheets/export.server";
import type { ExportName } from "~/domain/workflows/sheets/export-names";
import { signedFiles } from "~/domain/zatca/documents.server";
import { withShop } from "../with-shop";
import { readArgument } from "./arguments";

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

export function writeInvoices(config: Config, folder: string): Promise<void> {
  return withShop({ ...config, LOG_LEVEL: "silent" }, async () => {
    let count = 0;
    const unreported: string[] = [];
    try {
      await mkdir(folder, { recursive: true });
      for await (const { name, xml, isUnreported } of signedFiles()) {
        await mkdir(path.dirname(path.join(folder, name)), { recursive: true });
        await writeFile(path.join(folder, name), xml);
        count++;
        if (isUnreported) unreported.push(name);
      }
    } catch (error) {
      throw (error as NodeJS.ErrnoException).path
        ? new ConfigError(`${folder} was not written (${(error as Error).message})`)
        : error;
    }
    console.log(`Signed documents written to ${folder}: ${count}`);
    if (unreported.length > 0) console.log(`ZATCA has yet to accept these: ${unreported.join(", ")}`);
    console.log("A document that was issued before the shop connected, or is not signed yet, has no XML.");
  });
}

/** A date that is left out is the edge of the other's quarter, or of this one. */
export async function printVat(config: Config, { from, to }: { from?: string; to?: string }): Promise<void> {
  const [givenFirst, givenLast] = [from, to].map((typed) =>
    typed ? readArgument((text) => readDay({ text }), typed) : undefined,
  );
  const quarter = daysOfQuarter(quarterOf(givenFirst ?? givenLast ?? dayOf(new Date())));
  const [first, last] = [givenFirst ?? quarter?.first, givenLast ?? quarter?.last];
  if (!first || !last || last < first)
    throw new ConfigError("--from and --to must be Gregorian dates, with --to not before --from");
  process.stdout.write(vatCsv(await withShop({ ...config, LOG_LEVEL: "silent" }, () => vatBetween(first, last))));
}
