import { access, constants, stat } from "node:fs/promises";
import path from "node:path";
import { type Config, ConfigError } from "~/.server/platform/config";
import { describePlace, describeProblem, describeProgress } from "~/domain/workflows/sheets/describe";
import { importCatalogue } from "~/domain/workflows/sheets/import-catalogue.server";
import type { SheetProblem, SheetRefusal } from "~/domain/workflows/sheets/problems";
import { type ImportReport, type Progress, REPORT_COUNTS, REPORT_LISTS } from "~/domain/workflows/sheets/report";
import { type Bilingual, DEFAULT_LOCALE } from "~/i18n/locale";
import { translatorFor } from "~/i18n/resources.server";
import { withShop } from "../with-shop";

const PROGRESS_EVERY_MS = 1000;

const t = translatorFor(DEFAULT_LOCALE);

export async function importFile(config: Config, file: string, dryRun: boolean): Promise<void> {
  if (!(await isReadableFile(file))) throw new ConfigError(`${file} is not a file that can be read`);
  const result = await withShop({ ...config, LOG_LEVEL: "silent" }, () =>
    importCatalogue(file, { pictureFolder: path.dirname(file), dryRun, onProgress: progressPrinter() }),
  );
  if (result.ok) printReport(result.value, dryRun);
  else printRefusal(result);
  process.exitCode = result.ok ? 0 : 1;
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

function printReport(report: ImportReport, dryRun: boolean): void {
  const bothNames = ({ en, ar }: Bilingual): string => (en === ar ? en : `${en} (${ar})`);
  for (const notice of report.notices) console.error(lineOf(notice));
  for (const count of REPORT_COUNTS) {
    console.log(`${t(`admin.sheets.${count}`)}: ${report[count]}`);
  }
  for (const list of REPORT_LISTS) {
    if (report[list].length > 0) console.log(`${t(`admin.sheets.${list}`)}: ${report[list].map(bothNames).join(", ")}`);
  }
  if (dryRun) console.log("This was a dry run, so nothing was changed.");
}

function printRefusal({ problems, count }: SheetRefusal): void {
  console.error(t("admin.sheets.refused", { count }));
  if (count > problems.length) console.error(t("admin.sheets.firstOnly", { shown: problems.length }));
  for (const problem of problems) console.error(lineOf(problem));
}

function lineOf(problem: SheetProblem): string {
  const place = describePlace(t, problem) + (problem.value ? ` ("${problem.value}")` : "");
  return place ? `${place}: ${describeProblem(t, problem)}` : describeProblem(t, problem);
}
