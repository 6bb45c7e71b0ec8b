import { once } from "node:events";
import { connect, createServer } from "node:net";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { rowsOf } from "../support/factories";
import { multipart } from "../support/send";
import { Visitor } from "../support/visitor";
import { controlPostgres, emptyPlace, reach, startInstance, withS3 } from "./support/services";
import { expectBooksToAddUp, startTrading } from "./support/trade";
import { filesIn, MEGABYTE, postHalf, videoOf } from "./support/uploads";

const soon = (check) => vi.waitFor(check, { timeout: 60_000, interval: 50 });
const METRICS_TOKEN = "a token for the scraper";

async function sampleShop(engine, environment = {}) {
  const place = { ...(await emptyPlace(engine)), ...environment };
  const shop = await startInstance({ ...place, DEMO: "1" });
  await reach(place);
  return shop;
}

test.each(["fast", "immediate"])(
  "stopping PostgreSQL (%s) under load gives 503s, and the shop recovers by itself",
  async (mode) => {
    const shop = await sampleShop("PostgreSQL", { METRICS_TOKEN });
    const pid = shop.pid();
    const visitor = await new Visitor([shop.url]).register();
    const trade = await startTrading(shop.url);
    onTestFinished(trade.stop);
    await trade.more(40);

    await controlPostgres("stop", "-m", mode);
    try {
      for (const [path, words] of [
        ["/products", "back in a moment"],
        ["/ar/profile/my-orders", "نعود إليك بعد لحظات"],
        ["/cart.data", "back in a moment"],
        ["/api/products", '"code":"unavailable"'],
        ["/readyz", "does not answer"],
      ]) {
        expect(await visitor.request(path), path).toMatchObject({ status: 503, text: expect.stringContaining(words) });
      }
      expect((await visitor.post("/products/2", { quantity: 1 })).headers.get("retry-after")).toBe("5");
      expect((await visitor.request("/healthz")).status).toBe(200);
      const metrics = await visitor.request("/metrics", { headers: { authorization: `Bearer ${METRICS_TOKEN}` } });
      expect(metrics.text).toContain("baqah_database_up 0");
    } finally {
      await controlPostgres("start");
    }

    await trade.more(40);
    await trade.stop();
    expect([(await visitor.request("/profile/my-orders")).status, (await visitor.request("/readyz")).status]).toEqual([
      200, 200,
    ]);
    expect([shop.pid(), [...trade.statuses.keys()].filter((status) => ![200, 303, 409].includes(status))]).toEqual([
      pid,
      [503],
    ]);
    console.log(mode, { refused: trade.statuses.get(503), ...(await expectBooksToAddUp(trade)) });
  },
);

test("a PostgreSQL that falls silent without closing its connections gives 503s too", async () => {
  const place = await emptyPlace("PostgreSQL");
  const url = new URL(place.DATABASE_URL);
  const { port } = url;
  let isSilent = false;
  const relay = createServer((near) => {
    const far = connect(Number(port), "127.0.0.1");
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      from
        .on("data", (chunk) => isSilent || to.write(chunk))
        .on("close", () => to.destroy())
        .on("error", () => undefined);
    }
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => relay.close());
  url.port = relay.address().port;
  const shop = await startInstance({ ...place, DATABASE_URL: url.href, DEMO: "1" });
  const statusOf = async (path) => (await fetch(shop.url + path)).status;
  // Several connections are then open, and the next requests take those.
  expect(await Promise.all(Array(6).fill("/products").map(statusOf))).toEqual(Array(6).fill(200));

  isSilent = true;
  expect(await Promise.all(["/api/products", "/readyz", "/healthz"].map(statusOf))).toEqual([503, 503, 200]);
  isSilent = false;
  await soon(async () => expect(await statusOf("/products")).toBe(200));
});

test("a client that drops halfway through an upload leaves no file and no cart line", async () => {
  const shop = await sampleShop("SQLite");
  const visitor = await new Visitor([shop.url]).register();
  const form = multipart({ quantity: "1", video: videoOf(20) });

  const upload = await postHalf(`${shop.url}/products/2`, form, { cookie: visitor.cookie });
  await soon(() => expect(filesIn(shop.dataDir, "incoming")[0]).toBeGreaterThan(9 * MEGABYTE));
  upload.hangUp();
  await soon(() => expect(filesIn(shop.dataDir, "incoming")).toEqual([]));

  expect([await rowsOf("uploads"), await rowsOf("cartLines"), filesIn(shop.dataDir, "files/uploads")]).toEqual([
    [],
    [],
    [],
  ]);
  await visitor.submit("/products/2", form);
  expect(shop.log.filter(({ level }) => level === "error")).toEqual([]);
});

test("SIGTERM refuses new requests, finishes an upload in flight, and exits 0", async () => {
  const shop = await sampleShop("SQLite");
  const visitor = await new Visitor([shop.url]).register();
  const upload = await postHalf(`${shop.url}/products/2`, multipart({ quantity: "1", video: videoOf(4) }), {
    cookie: visitor.cookie,
  });
  await soon(() => expect(filesIn(shop.dataDir, "incoming")).toHaveLength(1));

  const exitCode = shop.stop();
  await soon(() => expect(fetch(`${shop.url}/healthz`)).rejects.toThrow());
  upload.finish();
  expect(await upload.answer).toMatchObject({ statusCode: 303, headers: { connection: "close" } });
  expect(await exitCode).toBe(0);
  expect(await rowsOf("uploads")).toMatchObject([{ size: 4 * MEGABYTE }]);
});

describe("with object storage", () => {
  const s3 = withS3();

  test("while it is away, an upload's form comes back and orders are still taken", async () => {
    const shop = await sampleShop("PostgreSQL", await s3.newBucket());
    const visitor = await new Visitor([shop.url]).register();
    await s3.stop();

    const refused = await visitor.post(
      "/products/2",
      multipart({ quantity: "1", message: "Get well soon", video: videoOf(1) }),
    );
    expect(refused).toMatchObject({ status: 507, text: expect.stringContaining("Get well soon") });
    expect((await visitor.request(/\/pictures\/[\w.-]+/.exec(refused.text)[0])).status).toBe(503);
    await visitor.submit("/products/2", { quantity: 1 });
    expect(await visitor.confirm(await visitor.review())).toBeGreaterThan(0);
  });
});
