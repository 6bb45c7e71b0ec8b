import { execSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { afterAll, expect, test } from "vitest";
import { removeFolder, scratchFolder, startShop } from "../support/shop-process";
import { Visitor } from "../support/visitor";

const scratch = scratchFolder();
afterAll(() => removeFolder(scratch));

const { NODE_ENV: _test, ...env } = process.env;
const shell = (command, cwd) => execSync(command, { cwd, env, encoding: "utf8", stdio: "pipe" });

function tarball() {
  shell(`npm pack --pack-destination ${scratch}`);
  return path.join(
    scratch,
    readdirSync(scratch).find((name) => name.endsWith(".tgz")),
  );
}

test.each([
  ["a tarball", tarball],
  // This installs the last commit, not the working tree.
  ["a git URL", () => `git+file://${process.cwd()}`],
])("installed from %s, the command runs the shop from any folder", async (name, source) => {
  const [project, elsewhere] = ["project", "elsewhere"].map((part) =>
    path.join(scratch, `${part}-${name.split(" ")[1]}`),
  );
  for (const folder of [project, elsewhere]) mkdirSync(folder);
  writeFileSync(path.join(project, "package.json"), "{}");
  shell(`npm install ${source()}`, project);

  const installed = path.join(project, "node_modules/baqah");
  expect(
    readdirSync(installed)
      .filter((entry) => entry !== "node_modules")
      .sort(),
  ).toEqual(["README.md", "app", "build", "docs", "package.json"]);
  expect(readdirSync(path.join(installed, "app/.server/main/sample"))).toEqual(["pictures"]);

  const shop = await startShop(
    { DEMO: "1" },
    { command: [path.join(project, "node_modules/.bin/baqah"), "serve"], cwd: elsewhere },
  );
  try {
    const visitor = new Visitor([shop.url]);
    const page = await visitor.request(`/order/${await visitor.buySomething()}`);
    expect(page.text).toContain("Your order has been placed");
    // Only the production build sends a policy.
    expect(page.headers.get("content-security-policy")).toContain("'sha256-");
    for (const [asset] of [/\/pictures\/[\w.-]+/, /\/assets\/[\w.-]+/].map((pattern) => pattern.exec(page.text))) {
      expect((await visitor.request(asset)).status, asset).toBe(200);
    }
    expect(existsSync(path.join(elsewhere, "data/shop.sqlite"))).toBe(true);
  } finally {
    await shop.stop();
  }
});
