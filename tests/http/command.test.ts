import { spawnSync } from "node:child_process";
import { afterEach, beforeEach, expect, test } from "vitest";
import { version } from "../../package.json";
import { COMMAND, QUIET_ENVIRONMENT, removeFolder, scratchFolder, startShop } from "../support/shop-process";

let DATA_DIR: string;
beforeEach(() => {
  DATA_DIR = scratchFolder();
});
afterEach(() => removeFolder(DATA_DIR));

const run = (args, environment = {}, input = "") =>
  spawnSync(process.execPath, [COMMAND, ...args], {
    env: { ...QUIET_ENVIRONMENT, PORT: "0", DATA_DIR, ...environment },
    input,
    encoding: "utf8",
    timeout: 30_000,
  });

test.each([
  ["PORT", "eighty"],
  ["PORT", "70000"],
  ["DEMO", "maybe"],
  ["ORIGIN", "shop.example"],
  ["ORIGIN", "https://shop.example/store"],
  ["TRUST_PROXY", "my-proxy"],
  ["DATABASE_URL", "mysql://127.0.0.1/shop"],
  ["SESSION_SECRET", "short"],
  ["MAP_TILE_URL", "http://127.0.0.1/tiles.png"],
  ["GEOCODER_URL", "no"],
  ["MOYASAR_SECRET_KEY", "pk_test_public"],
  ["DATA_DIR", "/dev/null/data"],
  ["DATABASE_URL", "postgres://127.0.0.1:1/shop"],
  ["S3_ENDPOINT", "storage"],
  ["METRICS_TOKEN", "short"],
])("%s=%s stops the start with one line that names it", (name, value) => {
  const { status, stderr } = run(["serve"], { [name]: value });
  expect(status).toBe(1);
  expect(stderr).toMatch(new RegExp(`^baqah: ${name} must .+\\n$`));
});

test("the help lists the commands and what can be exported, and the version is the package's", () => {
  expect(run(["export", "--help"]).stdout).toMatch(/products.+orders.+invoices.+vat/s);
  expect(run(["--version"]).stdout).toBe(`${version}\n`);
  expect(run(["--help"]).stdout).toContain("serve");
});

test("an empty shop serves, refuses a second server on its port, and exits cleanly when told to", async () => {
  const shop = await startShop({ DATA_DIR });
  try {
    expect((await fetch(`${shop.url}/healthz`)).status).toBe(200);
    const home = await (await fetch(shop.url)).text();
    expect(home).toContain("We are getting the flowers ready");
    expect(home).not.toContain("payment-logos");
    expect(run(["serve"], { PORT: new URL(shop.url).port }).stderr).toMatch(/^baqah: PORT/);
  } finally {
    expect(await shop.stop()).toBe(0);
  }
});

test("staff are added and reset from the command line, and an owner ends the set-up link", async () => {
  const added = run(["staff", "add", "Reem@Example.com", "--role", "owner"]);
  expect(added.stderr).toContain(`no shop in ${DATA_DIR}`);
  const first = /is: (\S+)/.exec(added.stdout)[1];
  expect(run(["staff", "add", "reem@example.com"])).toMatchObject({
    status: 1,
    stderr: "baqah: Email already registered\n",
  });
  expect(run(["staff", "reset", "nobody@example.com"]).status).toBe(1);
  expect(run(["staff", "list"]).stdout).toBe("reem@example.com\towner\treem\n");

  const shop = await startShop({ DATA_DIR });
  const logIn = async (password) => {
    const body = new URLSearchParams({ email: "reem@example.com", password });
    return (await fetch(`${shop.url}/admin/login`, { method: "POST", body, redirect: "manual" })).status;
  };
  const before = await logIn(first);
  run(["staff", "reset", "reem@example.com", "--password-stdin"], {}, "a long passphrase\n");
  const after = [await logIn(first), await logIn("a long passphrase")];
  await shop.stop();
  expect([before, ...after]).toEqual([303, 400, 303]);
  expect(JSON.stringify(shop.log)).not.toContain("set-up");
});
