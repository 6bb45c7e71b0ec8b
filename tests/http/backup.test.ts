import { existsSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { buffer } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import Database from "better-sqlite3";
import { pack } from "tar-stream";
import { afterAll, beforeAll, expect, test } from "vitest";
import { MIGRATION_NAMES } from "~/.server/platform/db/migrate";
import { removeFolder, runCommand, scratchFolder } from "../support/shop-process";

const scratch = scratchFolder();
const file = path.join(scratch, "shop.tar.gz");
const place = (name) => ({ DATA_DIR: path.join(scratch, name) });
const staffOf = async (name) => (await runCommand(["staff", "list"], place(name))).stdout;
const refusal = (words) => ({ status: 1, stderr: expect.stringMatching(new RegExp(`^baqah: .*${words}.*\\n$`)) });

function inDatabase(name, statement) {
  const database = new Database(path.join(place(name).DATA_DIR, "shop.sqlite"));
  const prepared = database.prepare(statement);
  const result = prepared.reader ? prepared.all() : prepared.run();
  database.close();
  return result;
}

/** A backup as another release would have written it. */
async function handMade(migration, entries) {
  const archive = pack();
  const manifest = { format: 1, migration, madeAt: "2027-01-01T00:00:00Z" };
  for (const [name, value] of Object.entries({
    "baqah-backup.json": manifest,
    ...entries,
    end: { rows: 1, files: 0 },
  })) {
    archive.entry({ name }, JSON.stringify(value));
  }
  archive.finalize();
  const made = path.join(scratch, "hand-made.tar.gz");
  writeFileSync(made, gzipSync(await buffer(archive)));
  return made;
}

beforeAll(async () => {
  await runCommand(["staff", "add", "reem@example.com"], place("first"));
  expect(await runCommand(["backup", file], place("first"))).toMatchObject({ status: 0, stderr: "" });
});
afterAll(() => removeFolder(scratch));

test("a backup is private, says when it replaces a file, and replaces a shop only when told to", async () => {
  expect(await runCommand(["backup", file], place("first"))).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("replacing the file"),
  });
  expect(statSync(file).mode & 0o777).toBe(0o600);
  await runCommand(["staff", "add", "faisal@example.com"], place("second"));
  expect(await runCommand(["restore", file], place("second"))).toMatchObject(refusal("--overwrite"));
  expect(await staffOf("second")).toMatch(/^faisal/);
  expect((await runCommand(["restore", file, "--overwrite"], place("second"))).status).toBe(0);
  expect(await staffOf("second")).toBe(await staffOf("first"));
});

test("a file that is cut short, newer or inconsistent changes nothing", async () => {
  const restore = (from) => runCommand(["restore", from, "--overwrite"], place("first"));
  const cut = path.join(scratch, "cut");
  writeFileSync(cut, readFileSync(file).subarray(0, -20));
  expect(await restore(cut)).toMatchObject(refusal("not a complete backup"));
  expect(await restore(await handMade("999-future", {}))).toMatchObject(refusal("newer release"));

  const orphan = { "tables/favorites/0.json": [{ customer_id: 7, product_id: 7 }], "files/../../escaped": "x" };
  expect((await restore(await handMade(MIGRATION_NAMES.at(-1), orphan))).stderr).toContain("A row of favorites refers");
  expect([await staffOf("first"), existsSync(path.join(scratch, "escaped"))]).toEqual([
    "reem@example.com\tflorist\treem\n",
    false,
  ]);
});

test("a backup from an older release is migrated as it is restored", async () => {
  const message = {
    name: "هند",
    email: "hind@example.com",
    message: "مرحبًا",
    locale: "ar",
    sent_at: "2027-01-01T00:00:00Z",
  };
  const older = await handMade("004-gifts", { "tables/contact_messages/0.json": [message] });
  expect((await runCommand(["restore", older], place("older"))).status).toBe(0);
  expect(inDatabase("older", "select * from contact_messages")).toMatchObject([{ ...message, answered: 0 }]);
  expect((await runCommand(["staff", "list"], place("older"))).status).toBe(0);
});

test("an empty database is not backed up, and one without its uploads or from a newer release is not opened", async () => {
  expect(await runCommand(["backup", file], place("other"))).toMatchObject(refusal("nothing to back up"));
  rmSync(path.join(place("other").DATA_DIR, "files"), { recursive: true });
  expect(await runCommand(["serve"], place("other"))).toMatchObject(refusal("does not hold this database's uploads"));

  inDatabase("other", "insert into kysely_migration values ('999-future', '2099-01-01T00:00:00Z')");
  const bytes = () => readFileSync(path.join(place("other").DATA_DIR, "shop.sqlite"));
  const before = bytes();
  for (const command of [["serve"], ["restore", file, "--overwrite"]]) {
    expect(await runCommand(command, place("other"))).toMatchObject(refusal("newer release"));
  }
  expect(bytes().equals(before)).toBe(true);
});
