import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { CATALOGUE_TABLES } from "~/.server/platform/db/catalogue-changes";
import { db, transaction } from "~/.server/platform/db/database";
import { takeStock } from "~/domain/catalog/stock.server";
import { setFavorite } from "~/domain/favorites/favorites.server";
import { saveSettings } from "~/domain/settings/settings.server";
import {
  fillCart,
  makeCustomer,
  makeOrder,
  makeSampleProduct,
  sampleGift,
  update,
  updateVariant,
  variantOf,
} from "../support/factories";
import { cookieOf, withRunningShop } from "../support/http";
import { queriesOf } from "../support/queries";

const shop = withRunningShop({ DEMO: "1", LOG_LEVEL: "debug" });

const CATALOGUE = [
  ...["/", "/ar", "/_root.data", "/ar.data", "/products", "/ar/products?page=2&sort=old-to-recent", "/products.data"],
  ...[
    "/categories/1",
    "/catalogs/1",
    "/fresh-picks",
    "/offers",
    "/products?colour=red&occasion=1",
    "/products/1-an-old-name",
    "/top-selling-products",
    "/search?q=roses",
    "/products/1",
  ],
  ...["/1/1", "/products/1/reviews", "/branches", "/cards", "/gallery", "/faqs", "/ar/shipping-policy"],
];

/** A page from the cache asks only for the catalogue's version. */
const wasRendered = async (answer) => (await queriesOf(shop, answer)).length > 1;

test("each catalogue page is rendered once, from no table whose change would go unnoticed", async () => {
  await saveSettings({ hotline: "920000001" });
  const tables = new Set();
  for (const path of CATALOGUE) {
    const [first, second] = [await shop.get(path), await shop.get(path)];
    expect([path, first.status, await wasRendered(first), await wasRendered(second)]).toEqual([path, 200, true, false]);
    expect(second.text).toBe(first.text);
    for (const sql of await queriesOf(shop, first)) {
      for (const [, table] of sql.matchAll(/(?:from|join) "?(\w+)/g)) tables.add(table);
    }
  }
  const watched = CATALOGUE_TABLES.map((name) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`));
  expect([...tables].sort()).toEqual([...watched, "catalogue_versions"].sort());
});

test("no name, cart, favourite, toast or cookie reaches another visitor, whoever asks first", async () => {
  const customer = await makeCustomer({ name: "Zubaidah Alharbi" });
  await fillCart(customer, 2, 7);
  await setFavorite(customer.id, 1, true);
  const signedIn = await cookieOf(customer);
  const loggedOut = await shop.post("/logout", {}, await cookieOf(await makeCustomer()));
  const toast = { cookie: loggedOut.headers["set-cookie"].find((cookie) => cookie.startsWith("toast=")).split(";")[0] };
  const stranger = { cookie: "secret=Zubaidah; city=Zubaidah", referer: "http://127.0.0.1/Zubaidah" };
  const personal = /Zubaidah|class="badge"|aria-pressed="true"|class="toast /;

  for (const path of ["/", "/ar/products", "/products/1", "/products.data"]) {
    const alone = await shop.get(path);
    expect(alone.text).not.toMatch(personal);
    await saveSettings({ hotline: "920000001" });
    const tracked = `${path}?utm_source=Zubaidah`;
    const crowd = () => [signedIn, toast, stranger].map((headers) => shop.get(tracked, headers));
    const [own, toasted, strangers, visitors] = await Promise.all([...crowd(), shop.get(path)]);
    const [ownAgain, , , later] = await Promise.all([...crowd(), shop.get(path)]);

    for (const { text, headers } of [own, ownAgain]) {
      expect(text).toMatch(/firstName.{1,9}Zubaidah/);
      expect(headers["cache-control"]).toBe("private, no-store");
    }
    expect(toasted.headers["set-cookie"]).toHaveLength(1);
    for (const { text, headers } of [strangers, visitors, later]) {
      expect(text).not.toMatch(personal);
      expect(text).not.toMatch(/firstName|success/);
      expect(headers["set-cookie"]).toBeUndefined();
    }
  }
});

describe("a change made by another process shows on the very next request", () => {
  test("an edit, in a page, a listing and a search", async () => {
    const id = await makeSampleProduct({ name: { en: "Quince jar", ar: "سفرجل" } });
    const paths = [`/products/${id}`, "/products?sort=old-to-recent", "/search?q=quince"];
    const showing = (text) => Promise.all(paths.map(async (path) => (await shop.get(path)).text.includes(text)));
    expect(await showing("Quince jar")).toEqual([true, true, true]);
    await update("products", id, { nameEn: "Quince pot" });
    expect(await showing("Quince pot")).toEqual([true, true, true]);
    await update("products", id, { hidden: 1 });
    expect(await showing("Quince pot")).toEqual([false, false, false]);
  });

  test("the sale of the last one", async () => {
    const productId = await makeSampleProduct({ stock: 1 });
    expect((await shop.get(`/products/${productId}`)).text).toContain("Add to cart");
    await transaction(async () => takeStock({ variantId: (await variantOf(productId)).id, quantity: 1 }));
    expect((await shop.get(`/products/${productId}`)).text).not.toContain("Add to cart");
  });
});

test("a sale that no page shows leaves the cache alone, and one that fills a slot or makes a stock low does not", async () => {
  const productId = await makeSampleProduct({ stock: 7 });
  const choices = await sampleGift();
  const cookie = `day=${choices.slot.day}`;
  const afterSale = async () => {
    await makeOrder(await makeCustomer(), choices, productId);
    const page = await shop.get(`/products/${productId}`, { cookie });
    return (await queriesOf(shop, page)).some((sql) => sql.includes('from "products"'));
  };
  await shop.get(`/products/${productId}`, { cookie });
  expect([await afterSale(), await afterSale()]).toEqual([false, true]);

  await updateVariant(productId, { stock: null });
  await transaction(() =>
    db().updateTable("slotDays").set({ capacity: 4 }).where("day", "=", choices.slot.day).execute(),
  );
  await shop.get(`/products/${productId}`, { cookie });
  expect([await afterSale(), await afterSale()]).toEqual([false, true]);
});

test.each(["/api/products", "/sitemap.xml"])("%s is written once until the catalogue changes", async (path) => {
  const known = { "if-none-match": (await shop.get(path)).headers.etag };
  const again = await shop.get(path, known);
  expect([again.status, await wasRendered(again)]).toEqual([304, false]);
  await makeSampleProduct();
  expect((await shop.get(path, known)).status).toBe(200);
});

test("the city, the host, the query and the language redirect each have their say", async () => {
  const page = async (headers, query = "") => (await shop.get(`/products/1${query}`, headers)).text;
  expect(await page({})).toContain("in Riyadh");
  expect(await page({ cookie: "city=2" })).toContain("in Jeddah");
  expect(await page({ host: "localhost:1" })).toContain("http://localhost:1/");
  expect(await page({}, "?odd=mine")).toContain("odd=mine");
  expect(await page({})).not.toMatch(/in Jeddah|localhost:1|odd=mine/);
  expect((await shop.get("/products/1", { "accept-language": "ar" })).status).toBe(302);
});

test("a page comes in the best encoding that is taken, and not again while it is unchanged", async () => {
  const get = (encoding, headers) => shop.get("/gallery", { "accept-encoding": encoding, ...headers });
  const [plain, gzip, brotli] = [await get(""), await get("gzip, br;q=0"), await get("gzip, br")];
  expect(String(gunzipSync(gzip.bytes))).toBe(plain.text);
  expect(String(brotliDecompressSync(brotli.bytes))).toBe(plain.text);
  expect(brotli.headers).toMatchObject({ "cache-control": "no-cache", "x-frame-options": "DENY" });
  expect(brotli.headers.vary.split(", ")).toEqual(expect.arrayContaining(["Cookie", "Accept-Encoding", "Save-Data"]));

  const known = { "if-none-match": brotli.headers.etag };
  expect(await get("br", known)).toMatchObject({ status: 304, text: "" });
  expect((await get("br", { ...known, ...(await cookieOf(await makeCustomer())) })).status).toBe(200);
  await saveSettings({ hotline: "920000002" });
  expect((await get("br", known)).status).toBe(200);
});

test.each([
  [{ "save-data": "on" }, true],
  [{ "sec-ch-device-memory": "1" }, true],
  [{ "device-memory": "0.5" }, true],
  [{ "sec-ch-device-memory": "2" }, false],
  [{ "save-data": "off", "device-memory": "" }, false],
])("with %o, having no scripts and only small pictures is %s", async (hints, isLiteMode) => {
  for (const cookie of [{}, await cookieOf(await makeCustomer())]) {
    const { text, headers } = await shop.get("/products", { ...hints, ...cookie });
    expect([/<script|\.js"/.test(text), /-(320|480|720)\.webp/.test(text)]).toEqual([!isLiteMode, !isLiteMode]);
    expect(headers["accept-ch"]).toBe("Sec-CH-Device-Memory, Device-Memory");
  }
});

test("a phone that saves data is offered no picture wider than it shows it", async () => {
  const { text } = await shop.get("/gallery", { "save-data": "on" });
  expect([...new Set(text.match(/\d+\.webp/g))]).toEqual(["160.webp"]);
});

test("an asset is sent as it was compressed at the build", async () => {
  const [path] = /\/assets\/frame-[\w-]+\.js/.exec((await shop.get("/")).text);
  const [plain, brotli] = [await shop.get(path), await shop.get(path, { "accept-encoding": "gzip, br" })];
  expect(String(brotliDecompressSync(brotli.bytes))).toBe(plain.text);
  // Compressing on the fly could not give a length.
  expect(brotli.headers).toMatchObject({
    "content-length": String(brotli.bytes.length),
    "content-type": expect.stringContaining("javascript"),
    "cache-control": "public, max-age=31536000, immutable",
  });
});
