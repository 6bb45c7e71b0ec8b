import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { removeFolder, scratchFolder } from "../support/shop-process";

/** Each file of a small app, with what it imports. */
const APP = {
  "domain/shared/money.ts": [],
  "domain/catalog/product.ts": ["~/domain/shared/money"],
  "domain/orders/order.ts": ["~/domain/catalog/product"],
  "routes/shop/product.ts": ["~/domain/catalog/product"],
  ".server/platform/db/database.ts": [],

  "domain/coupons/upwards.ts": ["~/domain/orders/order"],
  "domain/loyalty/unplaced.ts": [],
  "routes/admin/other-family.ts": ["~/routes/shop/product"],
  "routes/shop/query.ts": ["~/.server/platform/db/database"],
  "domain/cart/egg.ts": ["./hen"],
  "domain/cart/hen.ts": ["./egg"],
};

test("the import check refuses a wrong import, a cycle and an unplaced folder, and nothing else", () => {
  const folder = scratchFolder();
  onTestFinished(() => removeFolder(folder));
  cpSync("tsconfig.json", path.join(folder, "tsconfig.json"));
  for (const [name, imports] of Object.entries(APP)) {
    const file = path.join(folder, "app", name);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, imports.map((from) => `import "${from}";`).join("\n"));
  }

  const options = ["app", "--config", path.resolve(".dependency-cruiser.js")];
  const { status, stdout } = spawnSync(path.resolve("node_modules/.bin/depcruise"), options, { cwd: folder });

  expect(
    [...String(stdout).matchAll(/error ([\w-]+): app\/(\S+)/g)].map(([, rule, file]) => `${rule} ${file}`).sort(),
  ).toEqual([
    "no-file-cycle domain/cart/egg.ts",
    "no-unplaced-folder domain/loyalty/unplaced.ts",
    "not-in-allowed domain/coupons/upwards.ts",
    "not-in-allowed routes/admin/other-family.ts",
    "not-in-allowed routes/shop/query.ts",
  ]);
  expect(status).toBeGreaterThan(0);
});
