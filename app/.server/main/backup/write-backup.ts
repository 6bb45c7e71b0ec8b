import { createWriteStream } from "node:fs";
import { rename, rm } from "node:fs/promises";
import type { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { type Pack, pack } from "tar-stream";
import { fileStore } from "~/.server/platform/adapters/files";
import { rawDatabase } from "~/.server/platform/db/database";
import { MIGRATION_NAMES } from "~/.server/platform/db/migrate";
import { type Row, withSnapshot } from "~/.server/platform/db/snapshot";
import { END, FORMAT, isKeptFile, KEPT_FOLDERS, MANIFEST, type Manifest, type Totals } from "./format";

/** Writes the whole shop to a file while it runs. The file appears only once it is complete. */
export async function writeBackup(file: string): Promise<Totals> {
  const draft = `${file}.${process.pid}.part`;
  const archive = pack();
  // Most of the bytes are pictures and videos, which harder work would not shrink.
  const written = pipeline(archive, createGzip({ level: 1 }), createWriteStream(draft, { mode: 0o600, flush: true }));
  try {
    const [, totals] = await Promise.all([written, fill(archive)]);
    await rename(draft, file);
    return totals;
  } finally {
    archive.destroy();
    await written.catch(() => undefined);
    await rm(draft, { force: true });
  }
}

async function fill(archive: Pack): Promise<Totals> {
  const addJson = (name: string, value: unknown): Promise<void> =>
    new Promise((resolve, reject) => {
      archive.entry({ name }, JSON.stringify(value), (error) => (error ? reject(error) : resolve()));
    });
  const manifest: Manifest = {
    format: FORMAT,
    migration: MIGRATION_NAMES.at(-1) ?? "",
    madeAt: new Date().toISOString(),
  };
  await addJson(MANIFEST, manifest);

  // A file is stored before any row refers to it, and never changes. So the files are copied once before the
  // database's moment, which catches those deleted just after it, and again straight after, for those new by then.
  const copied = new Set<string>();
  await addFiles(archive, copied);
  let rows = 0;
  const { handle, engine } = rawDatabase<Record<string, Row>>();
  await withSnapshot(handle, engine, async (batches) => {
    await addFiles(archive, copied);
    for await (const batch of batches) {
      await addJson(`tables/${batch.table}/${rows}.json`, batch.rows);
      rows += batch.rows.length;
    }
  });

  const totals = { rows, files: copied.size };
  await addJson(END, totals);
  archive.finalize();
  return totals;
}

async function addFiles(archive: Pack, copied: Set<string>): Promise<void> {
  for (const folder of KEPT_FOLDERS) {
    for await (const key of fileStore().list(folder)) {
      const file = isKeptFile(key) && !copied.has(key) && (await open(key));
      if (!file) continue;
      await pipeline(file.content, archive.entry({ name: `files/${key}`, size: file.size }));
      copied.add(key);
    }
  }
}

/** Nothing, for a file that the running shop has deleted since it was listed. */
async function open(key: string): Promise<{ size: number; content: Readable } | undefined> {
  const size = await fileStore().size(key);
  if (size === undefined) return undefined;
  try {
    return { size, content: await fileStore().read(key) };
  } catch (error) {
    if ((await fileStore().size(key)) === undefined) return undefined;
    throw error;
  }
}
