import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import { contentOf, fileStore } from "~/.server/platform/adapters/files";
import { logger } from "~/.server/platform/logger";
import type { Upload } from "~/domain/media/posted-file";
import { unlessStorageFails } from "~/domain/media/storage.server";
import { ok, type Result, refuse } from "~/domain/shared/result";
import { withScratch } from "./files/scratch.server";
import type { ImportChoices, ImportJob, ImportStep } from "./import-job";
import { jobFolder, newJob } from "./job-folders.server";
import { SHEET_LIMITS } from "./limits";
import type { Progress } from "./report";

// The sheet and its job's state are in the file store, so any instance can show the job or take its next step.

/** A request waits this long for its job, which then goes on without it. Hundreds of pictures take minutes. */
const PATIENCE_MS = 3000;
const HEARTBEAT_MS = 1000;
const PRESUMED_DEAD_MS = 120_000;

/** A large sheet takes much memory, so a process works on one at a time. */
const jobQueue = pLimit(1);

/** Keeps an uploaded sheet and starts its preview. Returns the job's id. */
export async function previewUpload(upload: Upload | undefined, choices: ImportChoices = {}): Promise<Result<string>> {
  if (!upload) return refuse("sheetRequired", { field: "sheet" });
  if (upload === "tooLarge") {
    return refuse("sheetTooLarge", { field: "sheet", details: { max: SHEET_LIMITS.zipMegabytes } });
  }
  if (upload === "noRoom") return refuse("storageFailed", { field: "sheet" });
  const { id, folder } = newJob();
  const kept = await unlessStorageFails(async () => fileStore().write(`${folder}/sheet`, await contentOf(upload.path)));
  if (!kept.ok) return { ...kept, field: "sheet" };
  await saveChoices(folder, choices);
  await start(folder, "preview");
  return ok(id);
}

/** Previews a refused sheet again, without the rows at fault. */
export async function previewSoundRows(id: string): Promise<Result> {
  const [folder, job] = [jobFolder(id, 1), await findImportJob(id)];
  if (!folder || !job) return refuse("importExpired");
  if (job.state === "finished" && !job.result.ok && job.result.canSkip) {
    await saveChoices(folder, { ...(await readChoices(folder)), skipBadRows: true });
    await start(folder, "preview");
  }
  return ok(undefined);
}

const saveChoices = (folder: string, choices: ImportChoices): Promise<void> =>
  fileStore().write(`${folder}/choices.json`, Buffer.from(JSON.stringify(choices)));
const readChoices = async (folder: string): Promise<ImportChoices> =>
  (await json(await fileStore().read(`${folder}/choices.json`))) as ImportChoices;

/** Starts the import that a preview offered. Confirming it again does nothing. */
export async function confirmImport(id: string): Promise<Result> {
  const folder = jobFolder(id, 1);
  const job = await findImportJob(id);
  if (!job || (!folder && job.step === "preview")) return refuse("importExpired");
  if (folder && job.step === "preview" && job.state === "finished" && job.result.ok) await start(folder, "import");
  return ok(undefined);
}

export async function findImportJob(id: string): Promise<ImportJob | undefined> {
  const folder = jobFolder(id);
  if (!folder || (await fileStore().size(`${folder}/job.json`)) === undefined) return undefined;
  const { job, at } = (await json(await fileStore().read(`${folder}/job.json`))) as { job: ImportJob; at: number };
  return job.state === "working" && at < Date.now() - PRESUMED_DEAD_MS ? { step: job.step, state: "interrupted" } : job;
}

function saveJob(folder: string, job: ImportJob): Promise<void> {
  return fileStore().write(`${folder}/job.json`, Buffer.from(JSON.stringify({ job, at: Date.now() })));
}

async function start(folder: string, step: ImportStep): Promise<void> {
  await saveJob(folder, { step, state: "working" });
  const followed = follow(folder, step).catch((err: unknown) => logger.error({ err }, "An import was lost track of"));
  await Promise.race([followed, sleep(PATIENCE_MS, undefined, { ref: false })]);
}

/** Runs a step, and saves how it stands until it ends. */
async function follow(folder: string, step: ImportStep): Promise<void> {
  let progress: Progress | undefined;
  const running = jobQueue(run, folder, step, (latest) => {
    progress = latest;
  });
  for (;;) {
    const ended = await Promise.race([running, sleep(HEARTBEAT_MS)]);
    await saveJob(folder, ended ?? { step, state: "working", progress });
    if (ended) return;
  }
}

async function run(folder: string, step: ImportStep, onProgress: (progress: Progress) => void): Promise<ImportJob> {
  try {
    // The parsers are loaded only by a process that imports.
    const { importCatalogue } = await import("./import-catalogue.server");
    const result = await withScratch(async (scratch) => {
      const file = await scratch.save(await fileStore().read(`${folder}/sheet`));
      const choices = await readChoices(folder);
      const sameStock = `${folder}/same-stock.json`;
      const onSameStock = (skus: string[]): Promise<void> =>
        fileStore().write(sameStock, Buffer.from(JSON.stringify(skus)));
      if (step === "preview") return importCatalogue(file, { ...choices, dryRun: true, onProgress, onSameStock });
      const keepStockOf = new Set((await json(await fileStore().read(sameStock))) as string[]);
      return importCatalogue(file, { ...choices, onProgress, keepStockOf });
    });
    return { step, state: "finished", result };
  } catch (err) {
    logger.error({ err }, "An import failed");
    return { step, state: "interrupted" };
  }
}
