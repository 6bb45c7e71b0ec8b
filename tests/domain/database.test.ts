import path from "node:path";
import Database from "better-sqlite3";
import { expect, test } from "vitest";
import { loadSampleShop } from "~/.server/main/sample/sample-shop";
import { config } from "~/.server/platform/config";
import { closeDatabase, db, openDatabase, transaction } from "~/.server/platform/db/database";
import { refuse } from "~/domain/shared/result";
import { withFreshDatabase } from "../support/database";
import { makeCategory, makeProduct, rowsOf, updateVariant } from "../support/factories";
import { POSTGRES_URL } from "../support/postgres";

withFreshDatabase();

test("a refusal or a fault undoes the whole transaction, with what its nested calls wrote", async () => {
  const refused = await transaction(async () => {
    await makeCategory();
    return refuse("cartFull");
  });
  const failed = transaction(async () => {
    await makeCategory();
    throw new Error("broken");
  });
  await expect(failed).rejects.toThrow("broken");
  expect(refused.code).toBe("cartFull");
  expect(await rowsOf("categories")).toEqual([]);
});

test("the outer handle inside a transaction is an error, not a hang", async () => {
  const query = db().selectFrom("categories").selectAll();
  await expect(transaction(() => query.execute())).rejects.toThrow("outer handle");
  expect(await query.execute()).toEqual([]);
});

test("a write outside a transaction is an error", async () => {
  await expect(db().deleteFrom("categories").execute()).rejects.toThrow("inside transaction()");
});

test("the schema itself refuses negative stock", async () => {
  await expect(updateVariant(await makeProduct(), { stock: -1 })).rejects.toThrow(/check constraint/i);
});

test("opening the database again keeps its data", async () => {
  await makeCategory();
  await closeDatabase();
  await openDatabase(config());
  expect(await rowsOf("categories")).toHaveLength(1);
});

test.skipIf(POSTGRES_URL)("on SQLite, reads go on while a write waits for another process's lock", async () => {
  const rival = new Database(path.join(config().DATA_DIR, "shop.sqlite"));
  rival.exec("begin immediate");
  const write = makeCategory();
  expect(await rowsOf("categories")).toEqual([]);
  rival.exec("commit").close();
  await write;
  expect(await rowsOf("categories")).toHaveLength(1);
});

test("the sample shop loads once, with an order in every status and no password", async () => {
  await loadSampleShop();
  await loadSampleShop();
  const counts = {};
  for (const table of ["products", "categories", "occasions", "cities", "branches", "coupons"]) {
    counts[table] = (await rowsOf(table)).length;
  }
  expect(counts).toEqual({ products: 54, categories: 6, occasions: 8, cities: 3, branches: 3, coupons: 3 });
  expect(new Set((await rowsOf("products")).map(({ picture }) => picture)).size).toBe(54);
  expect(new Set((await rowsOf("orders")).map(({ status }) => status))).toEqual(new Set([0, 1, 2, 3, 4, 5, 6]));
  expect(
    [...(await rowsOf("customers")), ...(await rowsOf("staff"))].filter(({ passwordHash }) => passwordHash),
  ).toEqual([]);
});

test("the sample shop stays out of a database that holds anything", async () => {
  await makeCategory();
  await loadSampleShop();
  expect(await rowsOf("products")).toEqual([]);
});
