#!/usr/bin/env node
import { inspect } from "node:util";
import { Command, Option } from "commander";
import { ConfigError, readConfig } from "~/.server/platform/config";
import { scrub } from "~/.server/platform/logger";
import { isOutage } from "~/.server/platform/outage";
import { ROLES } from "~/domain/staff/staff";
import { EXPORT_NAMES } from "~/domain/workflows/sheets/export-names";
import { version } from "../../../../package.json";
import type { CheckOptions } from "../checks/check";

import type { NewMemberOptions, PasswordOptions } from "./staff";

// React picks its build when first imported, so this comes before the commands are loaded.
process.env.NODE_ENV ??= "production";

const program = new Command("baqah").description("An English and Arabic gift and flower shop").version(version);

program
  .command("serve")
  .description("run the shop; environment variables configure it (see docs/configuration.md)")
  .option("--demo", "load the sample shop into an empty database, like DEMO=1")
  .action(async ({ demo }: { demo?: true }) => {
    const config = readConfig(demo ? { ...process.env, DEMO: "1" } : process.env);
    const { serve } = await import("./serve");
    await serve(config);
  });

program
  .command("import")
  .description(
    "create and update products from a sheet, or from an export of Salla, Zid, Shopify or WooCommerce (see docs/import.md)",
  )
  .argument("<file>", "a CSV or XLSX file with its pictures beside it, or a ZIP of them")
  .option("--dry-run", "check the file and report what would change, but change nothing")
  .option("--no-pictures", "leave out every picture, and fetch none")
  .option("--skip-bad-rows", "go on without the rows that have problems")
  .action(async (file: string, { dryRun, pictures, skipBadRows }: Record<string, boolean | undefined>) => {
    const config = readConfig(process.env);
    const { importFile } = await import("./import");
    await importFile(config, file, { dryRun, skipPictures: !pictures, skipBadRows });
  });

const exporting = program
  .command("export")
  .description("write out the products, the orders, the signed invoices or the VAT figures");

for (const name of EXPORT_NAMES) {
  exporting
    .command(name)
    .description(`print all ${name} as CSV`)
    .action(async () => (await import("./export")).printExport(readConfig(process.env), name));
}

exporting
  .command("invoices")
  .description("write each signed invoice and credit note as {number}.xml")
  .argument("<dir>")
  .action(async (folder: string) => (await import("./export")).writeInvoices(readConfig(process.env), folder));

exporting
  .command("vat")
  .description("print sales, credits and VAT as CSV, by default for this quarter")
  .option("--from <date>", "the first day, such as 2027-01-01")
  .option("--to <date>", "the last day")
  .action(async (period: { from?: string; to?: string }) =>
    (await import("./export")).printVat(readConfig(process.env), period),
  );

const zatca = program.command("zatca").description("connect the shop to ZATCA's e-invoicing (see docs/invoices.md)");
const OTP = ["--otp <code>", "from the Fatoora portal; it lasts an hour"] as const;

zatca
  .command("onboard")
  .description("get the shop's certificate, after which every invoice is signed and reported")
  .requiredOption(...OTP)
  .option("--again", "start a new unit though the shop has one, as when its certificate was revoked")
  .action(async ({ otp, again }: { otp: string; again?: boolean }) =>
    (await import("./zatca")).onboardShop(readConfig(process.env), otp, again),
  );

zatca
  .command("renew")
  .description("replace the certificate and its key")
  .requiredOption(...OTP)
  .action(async ({ otp }: { otp: string }) => (await import("./zatca")).renewCertificate(readConfig(process.env), otp));

zatca
  .command("status")
  .description("print the certificate's end, and what is waiting or rejected")
  .action(async () => (await import("./zatca")).showStatus(readConfig(process.env)));

zatca
  .command("resume")
  .description("after a restore, go on signing; only if nothing was issued after the backup")
  .action(async () => (await import("./zatca")).resumeRestoredChain(readConfig(process.env)));

program
  .command("backup")
  .description("save the database and the uploads to one file, while the shop runs")
  .argument("<file>", "where to write it, such as shop.tar.gz; a file that is there is replaced")
  .action(async (file: string) => {
    const config = readConfig(process.env);
    const { backUp } = await import("./backup");
    await backUp(config, file);
  });

program
  .command("restore")
  .description("load a backup into SQLite or PostgreSQL, whichever made it, with the shop stopped")
  .argument("<file>")
  .option("--overwrite", "replace the shop that is there")
  .action(async (file: string, { overwrite = false }: { overwrite?: boolean }) => {
    const config = readConfig(process.env);
    const { restore } = await import("./backup");
    await restore(config, file, overwrite);
  });

program
  .command("check")
  .description("try each outside service that is set up, harmlessly, and say what to fix")
  .option("--sms <number>", "also send one SMS, to this number")
  .option("--email <address>", "also send one email, to this address")
  .action(async (options: CheckOptions) => {
    const config = readConfig(process.env);
    const { checkServices } = await import("./check");
    await checkServices(config, options);
  });

const staff = program.command("staff").description("manage who can log in to the back office");
const PASSWORD_STDIN = [
  "--password-stdin",
  "read the password from standard input; otherwise one is made and printed",
] as const;

async function withStaff(work: (commands: typeof import("./staff")) => Promise<void>): Promise<void> {
  const config = readConfig(process.env);
  const { withShop } = await import("../with-shop");
  await withShop(config, async () => work(await import("./staff")));
}

staff
  .command("add")
  .description("add an owner or a florist")
  .argument("<email>", "what they log in with")
  .option("--name <name>", "shown in an order's history; by default the start of the email")
  .addOption(
    new Option("--role <role>", "a florist has only orders, stock and the day's slots, and a driver only their run")
      .choices(ROLES)
      .default("florist"),
  )
  .option(...PASSWORD_STDIN)
  .action((email: string, options: NewMemberOptions) => withStaff(({ addMember }) => addMember(email, options)));

staff
  .command("reset")
  .description("give a member a new password, log them out everywhere, and lift any suspension")
  .argument("<email>")
  .option(...PASSWORD_STDIN)
  .action((email: string, options: PasswordOptions) => withStaff(({ resetPassword }) => resetPassword(email, options)));

staff
  .command("list")
  .description("print each member's email, role and name")
  .action(() => withStaff(({ listMembers }) => listMembers()));

/** A stack is for a fault in the shop's own code. Whatever an operator can mend takes one line. */
function describeStop(error: unknown): string {
  if (error instanceof ConfigError) return `baqah: ${error.message}`;
  if (!isOutage(error)) return inspect(error);
  return `baqah: The disk is full, or the database or the file store is away (${scrub((error as Error).message)})`;
}

program.parseAsync().catch((error: unknown) => {
  process.stderr.write(`${describeStop(error)}\n`);
  process.exit(1);
});
