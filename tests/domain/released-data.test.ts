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
import { findCity } from "~/domain/delivery/places.server";
import { findZone } from "~/domain/delivery/zones.server";
import { refundedThrough } from "~/domain/orders/payments/ledger.server";
import { totalOf } from "~/domain/orders/payments/payment";
import { findStaffOrder } from "~/domain/orders/staff-orders.server";
import { STATUS } from "~/domain/orders/status";
import { withFreshDatabase } from "../support/database";
import { rowOf, rowsOf } from "../support/factories";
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

  test("gives each order a branch and its payment, and each city a default zone at its fee", async () => {
    const { tables } = unpack(release);
    await restoreBackup(release.backup, await inspectBackup(release.backup));
    for (const was of tables.orders) {
      const order = await findStaffOrder(was.id);
      const paid = was.payment_status === "unpaid" ? 0 : was.total;
      expect([order.totals.total, order.paid, totalOf(order.received)]).toEqual([was.total, paid, paid]);
      expect(order.fulfillingBranchId).toBe(
        was.branch_id ?? tables.branches.find(({ city_id }) => city_id === was.city_id).id,
      );
    }
    for (const { id, delivery_fee } of tables.cities.filter(({ hidden }) => !hidden))
      expect(await findZone(await findCity(id))).toMatchObject({ id: null, deliveryFee: delivery_fee });
    for (const payment of await rowsOf("payments")) {
      const { total, refunded } = await rowOf("orders", payment.orderId);
      expect([payment.amount, await refundedThrough(payment)]).toEqual([
        total,
        payment.state === "paid" ? refunded : 0,
      ]);
    }
  });

  test("comes back from its backup", async () => {
    await restoreBackup(release.backup, await inspectBackup(release.backup));
    await expectWhole(unpack(release));
  });
});
