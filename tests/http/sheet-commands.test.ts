import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { text } from "node:stream/consumers";
import { afterEach, beforeEach, expect, test } from "vitest";
import { sheetOf } from "../support/sheets";
import { COMMAND, QUIET_ENVIRONMENT, removeFolder, scratchFolder, startShop } from "../support/shop-process";

let DATA_DIR: string;
beforeEach(() => {
  DATA_DIR = scratchFolder();
});
afterEach(() => removeFolder(DATA_DIR));

const options = () => ({ env: { ...QUIET_ENVIRONMENT, DATA_DIR }, encoding: "utf8", timeout: 30_000 });
const run = (...args) => spawnSync(process.execPath, [COMMAND, ...args], options());

function importSheet(content, ...flags) {
  const file = path.join(DATA_DIR, "products.csv");
  writeFileSync(file, content);
  return run("import", file, ...flags);
}

test("an import beside a running server is reported, and on sale at once", async () => {
  const shop = await startShop({ DATA_DIR });
  try {
    const sheet = sheetOf({ english_name: "Parrot tulips", occasions: "Eid" });
    expect(importSheet(sheet, "--dry-run").stdout).toContain("nothing was changed");
    expect(importSheet(sheet)).toMatchObject({
      status: 0,
      stdout:
        "New products: 1\nUpdated products: 0\nUnchanged products: 0\nNew categories: Vases\nNew occasions: Eid\n",
    });
    expect(await (await fetch(`${shop.url}/search?q=parrot`)).text()).toContain("Parrot tulips");
  } finally {
    await shop.stop();
  }
});

test("a refused import exits with 1, and names the row and column on standard error", () => {
  const { status, stdout, stderr } = importSheet(sheetOf({}, { price: "abc" }));
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toContain('Row 3, column price ("abc"): Enter an amount');
  expect(run("import", DATA_DIR)).toMatchObject({
    status: 1,
    stderr: `baqah: ${DATA_DIR} is not a file that can be read\n`,
  });
});

test("an export prints CSV alone, and ends quietly when its reader has had enough", async () => {
  expect(run("export", "orders")).toMatchObject({
    status: 0,
    stderr: `baqah: There was no shop in ${DATA_DIR} (DATA_DIR), so a new, empty one was created\n`,
    stdout: expect.stringMatching(/^\ufefforder,.*,documents,refunded_vat,due,source,branch\r\n$/),
  });

  importSheet(sheetOf(...Array(600).fill({ english_description: "long ".repeat(200) })));
  const child = spawn(process.execPath, [COMMAND, "export", "products"], options());
  child.stdout.once("data", () => child.stdout.destroy());
  expect(await Promise.all([once(child, "exit"), text(child.stderr)])).toEqual([[0, null], ""]);
});
