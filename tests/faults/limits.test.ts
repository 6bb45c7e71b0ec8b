import { request } from "node:http";
import { Readable } from "node:stream";
import sharp from "sharp";
import { expect, test } from "vitest";
import { fillCart, makeCustomer, makeSampleProduct, makeStaff } from "../support/factories";
import { plainPicture } from "../support/files";
import { cookieOf, staffCookieOf } from "../support/http";
import { resetPeakMemory } from "../support/memory";
import { multipart } from "../support/send";
import { Visitor } from "../support/visitor";
import { emptyPlace, reach, startInstance } from "./support/services";
import { MEGABYTE, videoOf } from "./support/uploads";

/** Half of what the video alone would take, were it held, and a third of the large picture decoded. */
const MOST_GROWTH_MIB = 50;

/** Streams a body with no declared length and no end, until it is answered. */
function postEndlessly(url, headers) {
  const chunk = Buffer.alloc(64 * 1024, "a");
  const sending = request(url, { method: "POST", headers });
  new Readable({
    read() {
      this.push(chunk);
    },
  }).pipe(sending);
  return new Promise((resolve, reject) => {
    sending.on("error", reject).on("response", async (response) => {
      resolve({ status: response.statusCode, text: Buffer.concat(await response.toArray()).toString() });
      sending.destroy();
    });
  });
}

test("each limit is refused in words, in little memory", async () => {
  const place = await emptyPlace("SQLite");
  const shop = await startInstance({ ...place, DEMO: "1" });
  await reach(place);
  const [sara, full] = [await makeCustomer(), await makeCustomer()];
  for (let line = 0; line < 50; line++) await fillCart(full, await makeSampleProduct());
  for (let more = 0; more < 10; more++) await makeSampleProduct();
  const [asSara, asFull, asOwner] = [
    await cookieOf(sara),
    await cookieOf(full),
    await staffCookieOf(await makeStaff()),
  ];
  const visitor = new Visitor([shop.url]);
  const post = (path, fields, headers = asSara) =>
    visitor.request(path, { method: "POST", headers, body: multipart({ quantity: "1", ...fields }) });
  const sheetOf = (rows) =>
    Buffer.from(
      `sku,english_name,arabic_name,price,category\n${Array.from({ length: rows }, (_, row) => `S${row},Rose,ورد,9,Roses\n`).join("")}`,
    );

  async function importSheet(sheet) {
    const job = (await post("/admin/import", { sheet }, asOwner)).headers.get("location");
    for (;;) {
      const page = await visitor.request(job, { headers: asOwner });
      if (!page.text.includes("<progress")) return page;
    }
  }

  async function guessPasswords() {
    for (;;) {
      const answer = await visitor.post("/login", { phone: sara.phone, password: "a guess" });
      if (answer.status !== 400) return answer;
    }
  }

  const hugePicture = await sharp({ create: { width: 11_000, height: 10_100, channels: 3, background: "pink" } })
    .png()
    .toBuffer();
  const [longVideo, heavyPicture, longSheet] = [videoOf(101), Buffer.alloc(31 * MEGABYTE), sheetOf(50_001)];
  const form = { "content-type": "application/x-www-form-urlencoded" };
  const crossings = {
    "Form body": [() => postEndlessly(`${shop.url}/contact-us`, form), 413, "256 KB"],
    "JSON body": [
      () => postEndlessly(`${shop.url}/api/login`, { "content-type": "application/json" }),
      413,
      '"success":false',
    ],
    "Picture size": [() => post("/products/2", { cardPicture: heavyPicture }), 413, "larger than 30 MB"],
    "Picture pixels": [() => post("/products/2", { cardPicture: hugePicture }), 400, "more than 110 megapixels"],
    "Video size": [() => post("/products/2", { video: longVideo }), 413, "larger than 100 MB"],
    "Card message": [() => post("/products/2", { message: "🌹".repeat(301) }), 400, "300 characters"],
    Quantity: [() => post("/products/2", { quantity: "100" }), 400, "1 to 99"],
    "Cart lines": [() => post("/products/2", {}, asFull), 409, "up to 50"],
    "Products a page": [() => visitor.request("/products?per_page=1000000"), 200, "page=2"],
    "Import rows": [() => importSheet(longSheet), 200, /50,?000/],
    "Wrong passwords": [guessPasswords, 429, "Too many tries"],
  };

  // Loads the code that these paths need, so that it is not counted against whichever comes first.
  await post("/products/2", { cardPicture: await plainPicture(), video: videoOf(1) });
  await importSheet(sheetOf(2));
  for (const path of ["/products/2", "/products?per_page=96", "/login"]) await visitor.request(path);

  const results = {};
  for (const [limit, [cross, status, words]] of Object.entries(crossings)) {
    const growth = resetPeakMemory(shop.pid());
    const startedAt = performance.now();
    const answer = await cross();
    results[limit] = { ms: Math.round(performance.now() - startedAt), "added MiB": Math.max(0, Math.round(growth())) };
    expect.soft(answer.status, limit).toBe(status);
    expect.soft(answer.text.match(words), limit).not.toBeNull();
    expect.soft(growth(), limit).toBeLessThan(MOST_GROWTH_MIB);
  }
  console.table(results);
  expect((await visitor.request("/products?per_page=1000000")).text.match(/class="product-card"/g)).toHaveLength(96);
});
