import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { buffer } from "node:stream/consumers";
import Database from "better-sqlite3";
import { describe, expect, onTestFinished, test } from "vitest";
import { inspectBackup, restoreBackup } from "~/.server/main/backup/restore-backup";
import { startUp } from "~/.server/main/startup";
import { fileStore } from "~/.server/platform/adapters/files";
import { config } from "~/.server/platform/config";
import { closeDatabase, rawDatabase } from "~/.server/platform/db/database";
import { STATUS } from "~/domain/orders/status";
import { withFreshDatabase } from "../support/database";
import { RELEASES } from "../support/releases";
import { removeFolder, scratchFolder } from "../support/shop-process";

withFreshDatabase();

/** Unpacks the release's data folder, and reads it with none of today's code. */
function unpack(release) {
  const folder = scratchFolder();
  onTestFinished(() => removeFolder(folder));
  release.unpackTo(folder);

  const sqlite = new Database(path.join(folder, "shop.sqlite"));
  const names = sqlite.prepare("select name from sqlite_master where type = 'table'").pluck().all();
  const tables = names
    .filter((name) => !/^(sqlite|kysely)_|^catalogue_versions$/.test(name))
    .map((name) => [name, sqlite.prepare(`select * from ${name}`).all()]);
  sqlite.close();

  const store = path.join(folder, "files");
  const files = readdirSync(store, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => path.join(parentPath, name))
    .map((file) => [path.relative(store, file), readFileSync(file)]);
  return { folder, tables: Object.fromEntries(tables), files };
}

/** A migration may add tables and columns. One that moves a value must say here where it has gone. */
async function storedNow(table) {
  const rows = rawDatabase().handle.selectFrom(table).selectAll(table);
  if (table === "products")
    return rows.innerJoin("variants", "variants.product_id", "products.id").select(["sku", "price", "stock"]).execute();
  // A line that lacks its product's variant drops out here, and is missed.
  if (/^(cart|order)_lines$/.test(table))
    return rows
      .innerJoin("variants", "variants.id", "variant_id")
      .whereRef("variants.product_id", "=", `${table}.product_id`)
      .execute();
  return rows.execute();
}

async function expectWhole({ tables, files }) {
  for (const [name, rows] of Object.entries(tables)) {
    const now = await storedNow(name);
    expect(rows.length, `${name} is in the fixture`).toBeGreaterThan(0);
    expect(now, name).toHaveLength(rows.length);
    for (const row of rows) expect(now, name).toContainEqual(expect.objectContaining(row));
  }
  expect(new Set(tables.orders.map(({ status }) => status))).toEqual(new Set(Object.values(STATUS)));
  expect(files.length).toBeGreaterThan(10);
  for (const [key, bytes] of files) expect(await buffer(await fileStore().read(key)), key).toEqual(bytes);
}

describe.each(RELEASES)("every row and file stored by $commit", (release) => {
  test("is still there once its data folder has been opened", async () => {
    const stored = unpack(release);
    await closeDatabase();
    await startUp({ ...config(), DATABASE_URL: undefined, DATA_DIR: stored.folder });
    await expectWhole(stored);
  });

  test("comes back from its backup", async () => {
    await restoreBackup(release.backup, await inspectBackup(release.backup));
    await expectWhole(unpack(release));
  });
});
