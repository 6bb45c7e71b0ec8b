import { expect, onTestFinished, test } from "vitest";
import { db } from "~/.server/platform/db/database";
import { MIGRATION_NAMES } from "~/.server/platform/db/migrate";
import { fillCart, makeCustomer, makeSampleProduct, makeStaff, rowsOf, variantOf } from "../support/factories";
import { cookieOf, staffCookieOf } from "../support/http";
import { startMailServer } from "../support/mail-server";
import { resetPeakMemory } from "../support/memory";
import { multipart } from "../support/send";
import { runCommand } from "../support/shop-process";
import { startTaqnyat } from "../support/taqnyat";
import { VISITOR_PASSWORD, Visitor } from "../support/visitor";
import { emptyPlace, reach, startInstance, testFolder, withS3 } from "./support/services";
import { filesIn, videoOf } from "./support/uploads";

const s3 = withS3();

/** Two instances, started together on an empty database. They share PostgreSQL, a bucket and a secret, and no disk. */
async function startPair(environment = {}) {
  const shared = { ...(await emptyPlace("PostgreSQL")), ...(await s3.newBucket()), DEMO: "1", ...environment };
  const pair = await Promise.all([1, 2].map(() => startInstance({ ...shared, DATA_DIR: testFolder() })));
  await reach(shared);
  return { shared, pair, urls: pair.map(({ url }) => url) };
}

const errorsOf = (pair) => pair.flatMap(({ log }) => log.filter(({ level }) => level === "error"));

test("they migrate once, and a shopper alternates between them from registering to an order with a video", async () => {
  const { pair, urls } = await startPair();
  const applied = await db().selectFrom("kyselyMigration").select("name").orderBy("name").execute();
  expect(applied.map(({ name }) => name)).toEqual(MIGRATION_NAMES);
  expect(await rowsOf("cities")).toHaveLength(3);

  const noura = await new Visitor(urls).register();
  const video = videoOf(12);
  await noura.submit("/products/2", multipart({ quantity: "1", video }));
  const id = await noura.confirm(await noura.review());
  const { text } = await noura.request(`/order/${id}`);
  const [file, picture] = [/\/files\/[\w-]{32}/, /\/pictures\/[\w.-]+/].map((pattern) => pattern.exec(text)[0]);

  // Each request goes to the other instance, so asking twice asks both.
  for (const _instance of pair) expect((await noura.request(file)).bytes.equals(video)).toBe(true);
  for (const _instance of pair) {
    const part = await noura.request(file, { headers: { range: "bytes=6000000-6000009" } });
    expect([part.status, part.bytes]).toEqual([206, video.subarray(6_000_000, 6_000_010)]);
  }
  for (const _instance of pair) expect((await noura.request(picture)).status).toBe(200);
  for (const { dataDir } of pair) expect(filesIn(dataDir, ".")).toEqual([]);

  const owner = await staffCookieOf(await makeStaff());
  const body = new URLSearchParams({ nameEn: "Posies", nameAr: "باقات صغيرة" });
  await noura.request("/admin/categories/1", { method: "POST", headers: owner, body });
  for (const url of urls) await expect.poll(async () => (await fetch(`${url}/products`)).text()).toContain("Posies");

  const { cookie } = noura;
  await noura.submit("/logout", {});
  for (const _instance of pair) expect((await noura.request("/cart/1", { headers: { cookie } })).status).toBe(302);
  const guesses = [];
  while (guesses.length < 9)
    guesses.push((await noura.post("/login", { phone: noura.phone, password: `not ${VISITOR_PASSWORD}` })).status);
  expect(guesses).toEqual([...Array(8).fill(400), 429]);
  expect(errorsOf(pair)).toEqual([]);
});

test("50 simultaneous buyers of 5 items make 5 orders", async () => {
  const { pair, urls } = await startPair();
  const orchid = await makeSampleProduct({ stock: 5 });
  const buyers = [];
  while (buyers.length < 50) {
    const [customer, visitor] = [await makeCustomer(), new Visitor(urls)];
    visitor.cookies.set(...(await cookieOf(customer)).cookie.split(/=(.*)/, 2));
    await fillCart(customer, orchid);
    const form = await visitor.review();
    visitor.turn = buyers.length;
    buyers.push(() => visitor.confirm(form));
  }

  const placed = await Promise.all(buyers.map((buy) => buy()));
  expect(placed.filter(Boolean)).toHaveLength(5);
  expect((await rowsOf("orderLines")).filter(({ productId }) => productId === orchid)).toHaveLength(5);
  expect([(await variantOf(orchid)).stock, (await rowsOf("cartLines")).length]).toEqual([0, 45]);
  expect(errorsOf(pair)).toEqual([]);
});

test("each message goes out once, whichever instance sends it", async () => {
  const [sms, mail] = [await startTaqnyat(), await startMailServer()];
  onTestFinished(() => Promise.all([sms.stop(), mail.stop()]));
  const { pair, urls } = await startPair({ ...sms.environment, ...mail.environment });
  const florist = await makeStaff("florist");
  const buyers = Array.from({ length: 30 }, () => new Visitor(urls));
  const ids = await Promise.all(buyers.map((buyer) => buyer.buySomething()));
  await expect.poll(() => rowsOf("outbox"), { timeout: 120_000, interval: 200 }).toEqual([]);

  for (const { phone, email } of buyers)
    expect([sms.textsTo(phone).length, mail.inboxOf(email).length]).toEqual([1, 1]);
  const told = mail.inboxOf(florist.email).map(({ subject }) => Number(/\d+/.exec(subject)));
  expect(told.filter((id) => ids.includes(id)).sort()).toEqual(ids.sort());
  expect(errorsOf(pair)).toEqual([]);
});

test("a 100 MB video streams to the bucket", async () => {
  const { pair } = await startPair();
  const noura = await new Visitor([pair[0].url]).register();
  await noura.submit("/products/2", multipart({ quantity: "1", video: videoOf(6) }));
  const growth = resetPeakMemory(pair[0].pid());
  await noura.submit("/products/2", multipart({ quantity: "1", video: videoOf(100) }));
  console.log({ addedMiB: Math.round(growth()) });
  expect(growth()).toBeLessThan(30);
});

test("an instance that could not work with the others is refused at its start", async () => {
  const { shared } = await startPair();
  const withoutBucket = Object.fromEntries(Object.entries(shared).filter(([name]) => !name.startsWith("S3_")));
  const attempts = [
    ["SESSION_SECRET must be set", { ...shared, SESSION_SECRET: "" }],
    ["DATA_DIR does not hold", withoutBucket],
    ["S3_BUCKET does not hold", { ...shared, ...(await s3.newBucket()) }],
    ["S3_BUCKET must name a bucket", { ...shared, S3_SECRET_ACCESS_KEY: "wrong" }],
  ];
  for (const [words, environment] of attempts) {
    expect(await runCommand(["serve"], environment)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(`^baqah: ${words}.*\n$`),
    });
  }
});
