import { createReadStream } from "node:fs";
import { pipeline, Readable } from "node:stream";
import { json } from "node:stream/consumers";
import { createGunzip } from "node:zlib";
import { extract } from "tar-stream";
import { fileStore } from "~/.server/platform/adapters/files";
import { ConfigError } from "~/.server/platform/config";
import { db, rawDatabase } from "~/.server/platform/db/database";
import { MIGRATION_NAMES } from "~/.server/platform/db/migrate";
import { type Batch, loadSnapshot, type Row } from "~/.server/platform/db/snapshot";
import { END, FORMAT, isKeptFile, MANIFEST, type Manifest, manifestSchema, type Totals } from "./format";

/** Each entry is read to its end, or skipped, before the next. */
async function* entriesOf(file: string): AsyncGenerator<{ name: string; size: number; content: Readable }> {
  const archive = extract();
  // A failure anywhere destroys the archive, and so is thrown by the loop.
  pipeline(createReadStream(file), createGunzip(), archive, () => undefined);
  for await (const entry of archive) {
    const content = Readable.from(entry, { objectMode: false });
    yield { name: entry.header.name, size: entry.header.size ?? 0, content };
    if (!content.readableEnded) for await (const _chunk of content);
  }
}

/** Reads the whole file, so that a damaged one is refused before anything is changed. */
export async function inspectBackup(file: string): Promise<Manifest & Totals> {
  const found: Record<string, unknown> = {};
  try {
    for await (const { name, content } of entriesOf(file)) {
      if (name === MANIFEST || name === END) found[name] = await json(content);
    }
  } catch (error) {
    throw new ConfigError(`${file} is not a complete backup (${error instanceof Error ? error.message : error})`);
  }
  const manifest = manifestSchema.safeParse(found[MANIFEST]).data;
  if (manifest && (manifest.format > FORMAT || !MIGRATION_NAMES.includes(manifest.migration))) {
    throw new ConfigError(`${file} was made by a newer release. Upgrade first; nothing was changed`);
  }
  if (!manifest || !found[END]) throw new ConfigError(`${file} is not a complete backup`);
  return { ...manifest, ...(found[END] as Totals) };
}

/** A database that has only been started holds nothing worth asking about. */
export async function hasShopData(): Promise<boolean> {
  for (const table of ["settings", "staff", "customers", "categories", "cities", "contactMessages"] as const) {
    if (await db().selectFrom(table).selectAll().limit(1).executeTakeFirst()) return true;
  }
  return false;
}

/** Files come first and only add to the store, so a restore that fails leaves the shop that was there whole. */
export async function restoreBackup(file: string, { migration }: Manifest): Promise<void> {
  for await (const { name, size, content } of entriesOf(file)) {
    const key = name.replace(/^files\//, "");
    if (key !== name && isKeptFile(key)) await fileStore().write(key, { size, open: () => content });
  }
  const { handle, engine } = rawDatabase<Record<string, Row>>();
  // The shop that made the backup may have signed more documents since, so going on from here could fork its chain.
  await loadSnapshot(handle, engine, migration, batchesOf(file), (inside) =>
    inside.updateTable("zatca_units").set({ state: "restored" }).where("state", "=", "active").execute(),
  );
}

async function* batchesOf(file: string): AsyncGenerator<Batch> {
  for await (const { name, content } of entriesOf(file)) {
    const table = /^tables\/(\w+)\//.exec(name)?.[1];
    if (table) yield { table, rows: (await json(content)) as Row[] };
  }
}
