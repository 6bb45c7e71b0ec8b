import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { openSync, rmSync, writeFileSync } from "node:fs";
import pg from "pg";
import { expect, onTestFinished, test, vi } from "vitest";
import { multipart } from "../support/send";
import { COMMAND, QUIET_ENVIRONMENT } from "../support/shop-process";
import { Visitor } from "../support/visitor";
import { emptyPlace, SESSION_SECRET, startInstance, testFolder } from "./support/services";
import { filesIn, MEGABYTE, videoOf } from "./support/uploads";

/** Runs the shop on a small disk that it alone sees, in a mount namespace of its own. */
function onSmallDisk(megabytes, before = "true") {
  const mountAndRun = `mount -t tmpfs -o size=${megabytes}m tmpfs "$DATA_DIR" && ${before} && exec "$@"`;
  return ["unshare", "--map-root-user", "--mount", "sh", "-c", mountAndRun, "sh", process.execPath, COMMAND, "serve"];
}

test("a log that cannot be written is dropped, and the shop answers and stops when told to", async () => {
  const place = await emptyPlace("SQLite");
  const earlier = await startInstance(place);
  await earlier.stop();
  const shop = spawn(process.execPath, [COMMAND, "serve"], {
    env: earlier.env,
    stdio: ["ignore", openSync("/dev/full", "w"), "inherit"],
  });
  onTestFinished(() => shop.kill("SIGKILL"));

  const status = async () => (await fetch(`${earlier.url}/login`)).status;
  await vi.waitFor(status, 30_000);
  for (let count = 0; count < 50; count++) expect(await status()).toBe(200);
  shop.kill("SIGTERM");
  expect(await once(shop, "exit")).toEqual([0, null]);
});

test("the shop is not ready while its disk is full, and is again once there is room", async () => {
  const { DATA_DIR } = await emptyPlace("SQLite");
  const shop = await startInstance({ DATA_DIR }, { command: onSmallDisk(8) });
  const filler = `/proc/${shop.pid()}/root${DATA_DIR}/filler`;
  const probes = () => Promise.all(["/readyz", "/healthz"].map(async (path) => (await fetch(shop.url + path)).status));
  expect(await probes()).toEqual([200, 200]);
  expect(() => writeFileSync(filler, Buffer.alloc(9 * MEGABYTE))).toThrow("ENOSPC");
  expect(await probes()).toEqual([503, 200]);
  rmSync(filler);
  expect(await probes()).toEqual([200, 200]);
});

test("the shop is not ready while PostgreSQL takes no writes", async () => {
  const place = await emptyPlace("PostgreSQL");
  const shop = await startInstance(place);
  const name = new URL(place.DATABASE_URL).pathname.slice(1);
  const client = new pg.Client(place.DATABASE_URL);
  await client.connect();
  await client.query(`alter database "${name}" set default_transaction_read_only = on`);
  await client.query(
    "select pg_terminate_backend(pid) from pg_stat_activity where datname = $1 and pid <> pg_backend_pid()",
    [name],
  );
  await client.end();
  await vi.waitFor(
    async () => expect(await (await fetch(`${shop.url}/readyz`)).text()).toBe("The database takes no writes\n"),
    20_000,
  );
});

test.each([
  ["with a secret of its own", {}],
  ["with a secret given", { SESSION_SECRET }],
])("a start on a full disk, %s, says so in one line", async (_name, secret) => {
  const [program, ...args] = onSmallDisk(1, '{ cat /dev/zero >"$DATA_DIR/filler" 2>/dev/null || true; }');
  const { status, stderr } = spawnSync(program, args, {
    env: { ...QUIET_ENVIRONMENT, DATA_DIR: testFolder(), PORT: "0", ...secret },
    encoding: "utf8",
  });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^baqah: .*(no space|disk is full).*\n$/)]);
});

test("a disk that fills during an upload returns the form, keeps no part of the file, and goes on selling", async () => {
  const { DATA_DIR } = await emptyPlace("SQLite");
  const shop = await startInstance({ DATA_DIR, DEMO: "1" }, { command: onSmallDisk(64) });
  const disk = `/proc/${shop.pid()}/root${DATA_DIR}`;
  const room = () =>
    Number(
      execFileSync("stat", ["-f", "-c", "%a*%S", disk], { encoding: "utf8" })
        .split("*")
        .reduce((a, b) => a * b),
    ) / MEGABYTE;
  const visitor = await new Visitor([shop.url]).register();

  // The first does not fit as it arrives; the second arrives, and does not fit a second time, as it is stored.
  for (const share of [1.3, 0.7]) {
    const form = multipart({ quantity: "1", message: "Get well soon", video: videoOf(Math.round(room() * share)) });
    const refused = await visitor.post("/products/2", form);
    expect(refused.status).toBe(507);
    for (const words of ["We cannot store files just now", "Get well soon"]) expect(refused.text).toContain(words);
    expect([...filesIn(disk, "incoming"), ...filesIn(disk, "files/uploads")]).toEqual([]);
  }

  await visitor.submit("/products/2", multipart({ quantity: "1", video: videoOf(1) }));
  expect(await visitor.confirm(await visitor.review())).toBeGreaterThan(0);
  expect(shop.log.filter(({ level }) => level === "error").map(({ err }) => err.code)).toEqual(["ENOSPC", "ENOSPC"]);
});
