import { readdirSync } from "node:fs";
import path from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { db } from "~/.server/platform/db/database";
import { makeCustomer } from "../support/factories";
import { cookieOf } from "../support/http";
import { ARABIC, refusal, withApi } from "./support/api";
import { type Caller, type Goods, makeGoods } from "./support/scene";

const api = withApi();

let goods: Goods;
let customer: Caller;
beforeAll(async () => {
  [goods, customer] = [await makeGoods(), await makeCustomer()];
});

describe("whatever refuses a request answers in JSON", () => {
  test.each([
    ["GET", "", 404, "unknownCall"],
    ["GET", "/", 404, "unknownCall"],
    ["GET", "/1", 404, "unknownCall"],
    ["POST", "/no/such/call", 404, "unknownCall"],
    ["GET", ".data", 404, "unknownCall"],
    ["GET", "/products.data", 404, "unknownCall"],
    ["GET", "/products/%E0%A4%A", 400, "requestUnreadable"],
    ["GET", "/products/a%0Ab", 400, "requestUnreadable"],
    ["GET", "//products", 404, "unknownCall"],
    ["GET", "/products/99999999999999999999", 404, "notFound"],
    ["GET", "/categories/1.5", 404, "notFound"],
  ])("%s /api%s", async (method, target, status, code) => {
    expect(refusal(await api.send(method, target))).toEqual([status, code]);
  });

  test.each([
    ["DELETE", "/products", "GET, HEAD"],
    ["GET", "/cart/add", "POST"],
    ["PATCH", "/addresses/1", "PUT, DELETE"],
    ["OPTIONS", "/orders", "POST, GET, HEAD"],
    ["PROPFIND", "/login", "POST"],
    ["TRACE", "/login", "POST"],
  ])("%s %s is told which methods it takes", async (method, target, allowed) => {
    const answer = await api.send(method, target);
    expect([...refusal(answer), answer.headers.allow]).toEqual([405, "methodNotAllowed", allowed]);
  });

  test("a host that is no address", async () => {
    const answer = await api.get("/cities", undefined, { host: "not a host", ...ARABIC });
    expect([answer.status, answer.body.message]).toEqual([400, "تعذّرت قراءة الرابط المطلوب"]);
  });

  test("a fault, which is logged and not shown", async () => {
    await db().schema.alterTable("gallery_photos").renameTo("mislaid").execute();
    const answer = await api.get("/galleries/0");
    await db().schema.alterTable("mislaid").renameTo("gallery_photos").execute();
    expect([...refusal(answer), answer.text.includes("gallery")]).toEqual([500, "fault", false]);
    await expect.poll(() => api.shop.log.find(({ err }) => err)?.err.message).toContain("gallery_photos");
  });
});

describe("a body", () => {
  const address = () => ({ phone: "0500000001", description: "الباب الأخضر", city: goods.cityId });
  const save = (raw, type) => api.send("POST", "/addresses", { as: customer, raw, headers: { "content-type": type } });

  test.each([
    ["with a charset", (json) => json, "application/json; charset=UTF-8"],
    ["after a byte order mark", (json) => `\ufeff${json}`, "application/json"],
    ["in UTF-16", (json) => Buffer.from(json, "utf16le"), 'application/json;charset="utf-16le"'],
    ["called a form", (json) => json, "application/x-www-form-urlencoded"],
    ["called text", (json) => json, "text/plain"],
    ["as a real form", (json) => `${new URLSearchParams(JSON.parse(json))}`, "application/x-www-form-urlencoded"],
  ])("is read %s", async (_name, encode, type) => {
    expect((await save(encode(JSON.stringify(address())), type)).data.description).toBe("الباب الأخضر");
  });

  test.each([
    ['{"phone": ', "application/json"],
    ["[]", "application/json"],
    ['"text"', "application/json"],
    [`{"a":${"[".repeat(100_000)}${"]".repeat(100_000)}}`, "application/json"],
    [Buffer.from([0x7b, 0x22, 0xff, 0x22, 0x3a, 0x31, 0x7d]), "application/json"],
    ["--b\r\nContent-Disposition: form-data; name=phone\r\n\r\n05", "multipart/form-data; boundary=b"],
    ["text", "multipart/form-data"],
  ])("that cannot be read is a 400 (%#)", async (raw, type) => {
    expect(refusal(await save(raw, type))).toEqual([400, "bodyUnreadable"]);
  });

  test.each(["application/json", "multipart/form-data; boundary=b"])(
    "that is empty has no fields: %s",
    async (type) => {
      expect(refusal(await save("", type))).toEqual([422, "phoneRequired", "phone", "description", "city"]);
    },
  );

  test("over the limit is a 413, as JSON or as a form, and leaves nothing on the disk", async () => {
    const message = "x".repeat(300 * 1024);
    expect(refusal(await api.post("/contactus", undefined, { message }))).toEqual([413, "bodyTooLarge"]);
    const form = { uploadvideo: Buffer.alloc(1000, 1), message };
    expect(refusal(await api.postForm("/cart/add", customer, form))).toEqual([413, "bodyTooLarge"]);
    expect(readdirSync(path.join(api.shop.dataDir, "incoming"))).toEqual([]);
  });

  test("may hold numbers as text, text as numbers, and null for what is left out", async () => {
    const loose = { phone: 500000001, city: String(goods.cityId), building_number: 12, maps_name: null, type: null };
    const { data } = await api.post("/addresses", customer, { ...address(), ...loose, user_id: `${customer.id}` });
    expect(data).toMatchObject({ phone: "+966500000001", building_number: "12", maps_name: null, type: "Home" });
  });

  test("may spell a boolean in any usual way", async () => {
    const defaults = [];
    for (const is_default of [true, 1, "1", "true", "True", false, 0, "0", "false", "", null]) {
      defaults.push((await api.post("/addresses", customer, { ...address(), is_default })).data.is_default);
    }
    expect(defaults).toEqual([...Array(5).fill(true), ...Array(6).fill(false)]);
  });

  test("with wrong types is told so, field by field", async () => {
    const wrong = { phone: ["0500000001"], description: true, city: { id: 1 }, is_default: "maybe" };
    const wrongType = ["This value is of the wrong type"];
    expect((await api.post("/addresses", customer, wrong)).body).toEqual({
      success: false,
      message: wrongType[0],
      code: "wrongType",
      errors: { phone: wrongType, description: wrongType, city: wrongType, is_default: ["Send true or false"] },
    });
  });

  test("with a huge index or a huge list gets one error", async () => {
    const form = { "items[4294967296][product_id]": String(goods.productId) };
    expect(refusal(await api.postForm("/orders", customer, form))).toEqual([422, "listInvalid", "items"]);
    const items = Array(5000).fill({ product_id: goods.productId });
    expect(refusal(await api.post("/orders", customer, { items }))).toEqual([422, "listInvalid", "items"]);
  });

  test("cannot name a file on the server's disk", async () => {
    const file = path.resolve("tests/support/videos/clip.mp4");
    const json = { product_id: goods.productId, uploadvideo: { upload: { path: file } } };
    const form = { product_id: String(goods.productId), "uploadvideo[upload][path]": file };
    for (const request of [{ json }, { form }]) {
      const answer = await api.send("POST", "/cart/add", { as: customer, ...request });
      expect(refusal(answer)).toEqual([422, "fileExpected", "uploadvideo"]);
    }
  });
});

test.each([
  [ARABIC["accept-language"], "رقم الجوال مطلوب"],
  ["fr, ar;q=0.4", "رقم الجوال مطلوب"],
  ["en-GB, ar;q=0.9", "Phone is required"],
  ["fr", "Phone is required"],
])("messages follow Accept-Language: %s", async (language, message) => {
  const headers = { "accept-language": language, cookie: "i18nextLng=ar" };
  expect((await api.post("/login", undefined, {}, headers)).body.errors.phone).toEqual([message]);
});

test("a post from an app's own origin is taken, but /api is no way round the pages' check", async () => {
  const foreign = { origin: "capacitor://localhost", "sec-fetch-site": "cross-site" };
  expect((await api.post("/favorites", customer, { product_id: goods.productId }, foreign)).status).toBe(200);
  const headers = { ...foreign, ...(await cookieOf(customer)) };
  expect((await api.shop.post("/api/../logout", {}, headers)).status).toBe(403);
});

test("HEAD gives a GET's headers alone", async () => {
  const [head, get] = [await api.send("HEAD", "/cities"), await api.get("/cities")];
  expect([head.status, head.text, head.headers.etag]).toEqual([200, "", get.headers.etag]);
});
