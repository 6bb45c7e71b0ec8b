import { access, constants, stat } from "node:fs/promises";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type Config, ConfigError } from "~/.server/platform/config";
import { auditImport } from "~/domain/staff/audit.server";
import { describePlace, describeProblem, describeProgress } from "~/domain/workflows/sheets/describe";
import { downloadStatus } from "~/domain/workflows/sheets/download-status.server";
import { importCatalogue } from "~/domain/workflows/sheets/import-catalogue.server";
import type { ImportChoices } from "~/domain/workflows/sheets/import-job";
import { downloadDue } from "~/domain/workflows/sheets/picture-downloads.server";
import type { SheetProblem, SheetRefusal } from "~/domain/workflows/sheets/problems";
import {
  type ImportReport,
  type Progress,
  REPORT_COUNTS,
  REPORT_EXTRAS,
  REPORT_LISTS,
} from "~/domain/workflows/sheets/report";
import { type Bilingual, DEFAULT_LOCALE } from "~/i18n/locale";
import { translatorFor } from "~/i18n/resources.server";
import { withShop } from "../with-shop";

const PROGRESS_EVERY_MS = 1000;
const PAUSE_MS = 250;

const t = translatorFor(DEFAULT_LOCALE);

export async function importFile(
  config: Config,
  file: string,
  options: ImportChoices & { dryRun?: boolean },
): Promise<void> {
  if (!(await isReadableFile(file))) throw new ConfigError(`${file} is not a file that can be read`);
  await withShop({ ...config, LOG_LEVEL: "silent" }, async () => {
    const onProgress = progressPrinter();
    const result = await importCatalogue(file, { ...options, pictureFolder: path.dirname(file), onProgress });
    process.exitCode = result.ok ? 0 : 1;
    if (!result.ok) return printRefusal(result);
    if (!options.dryRun) await auditImport(undefined, path.basename(file));
    printReport(result.value, options.dryRun);
    // Also those that an earlier run was cut off from.
    if (!options.dryRun && !options.skipPictures) await fetchPictures(onProgress);
  });
}

async function fetchPictures(onProgress: (progress: Progress) => void): Promise<void> {
  const first = await downloadStatus();
  if (first.waiting === 0) return;
  let status = first;
  while (status.waiting > 0) {
    if ((await downloadDue()) === 0) await sleep(PAUSE_MS);
    status = await downloadStatus();
    onProgress({ stage: "fetching", done: first.waiting - status.waiting, total: first.waiting });
  }
  console.log(`${t("admin.downloads.fetched")}: ${status.fetched - first.fetched}`);
  if (status.failed > 0) console.log(`${t("admin.downloads.failed")}: ${status.failed}`);
  for (const { name, url, code } of status.failures)
    console.error(`${name.en} (${url}): ${describeProblem(t, { code })}`);
}

function isReadableFile(file: string): Promise<boolean> {
  return access(file, constants.R_OK).then(
    async () => (await stat(file)).isFile(),
    () => false,
  );
}

/** A quick import prints none. */
function progressPrinter(): (progress: Progress) => void {
  let dueAt = performance.now() + PROGRESS_EVERY_MS;
  return (progress) => {
    if (performance.now() < dueAt) return;
    dueAt = performance.now() + PROGRESS_EVERY_MS;
    console.error(describeProgress(t, progress));
  };
}

function printReport(report: ImportReport, dryRun?: boolean): void {
  const bothNames = ({ en, ar }: Bilingual): string => (en === ar ? en : `${en} (${ar})`);
  if (report.platform)
    console.log(t("admin.sheets.recognised", { platform: t(`admin.sheets.platforms.${report.platform}`) }));
  if (report.skippedCount > 0) console.error(`${t("admin.sheets.skipped")}:`);
  for (const problem of report.skipped) console.error(lineOf(problem));
  if (report.skippedCount > 0 && report.noticeCount > 0) console.error(`${t("admin.sheets.leftOut")}:`);
  for (const notice of report.notices) console.error(lineOf(notice));
  if (report.noticeCount > report.notices.length || report.skippedCount > report.skipped.length)
    console.error(t("admin.sheets.firstOnly", { shown: Math.max(report.notices.length, report.skipped.length) }));
  for (const count of [...REPORT_COUNTS, ...REPORT_EXTRAS.filter((extra) => report[extra] > 0)]) {
    console.log(`${t(`admin.sheets.${count}`)}: ${report[count]}`);
  }
  for (const list of REPORT_LISTS) {
    if (report[list].length > 0) console.log(`${t(`admin.sheets.${list}`)}: ${report[list].map(bothNames).join(", ")}`);
  }
  if (dryRun) console.log("This was a dry run, so nothing was changed.");
}

function printRefusal({ problems, count, canSkip }: SheetRefusal): void {
  console.error(t("admin.sheets.refused", { count }));
  if (count > problems.length) console.error(t("admin.sheets.firstOnly", { shown: problems.length }));
  for (const problem of problems) console.error(lineOf(problem));
  if (canSkip) console.error("To import the rest without them, add --skip-bad-rows.");
}

function lineOf(problem: SheetProblem): string {
  const place = describePlace(t, problem) + (problem.value ? ` ("${problem.value}")` : "");
  return place ? `${place}: ${describeProblem(t, problem)}` : describeProblem(t, problem);
}
