import { readdirSync } from "node:fs";
import path from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { findAddress, listAddresses } from "~/domain/addresses/addresses.server";
import { getCart } from "~/domain/cart/cart.server";
import { chooseInDraft, getDraft } from "~/domain/checkout/draft.server";
import { favoriteProductIds, setFavorite } from "~/domain/favorites/favorites.server";
import { findOrder } from "~/domain/orders/orders.server";
import { hashPassword } from "~/domain/passwords/hash.server";
import {
  deliveryChoices,
  fillCart,
  makeCustomer,
  makeOrder,
  makePlaces,
  makeProduct,
  must,
  pickupChoices,
  rowsOf,
} from "../support/factories";
import { cookieOf, withRunningShop } from "../support/http";
import { multipart } from "../support/send";

const shop = withRunningShop();

let places: { cityId: number };
let productId: number;
beforeAll(async () => {
  places = await makePlaces();
  productId = await makeProduct();
});

test.each([
  "//other.example",
  "https://other.example",
  "/\\other.example",
  "/\t/other.example",
  "/.//other.example",
  "/ar//other.example",
])("the return path %j leads to a local page", async (next) => {
  const { phone } = await makeCustomer({ passwordHash: await hashPassword("secret") });
  const signedIn = await shop.post(`/login?${new URLSearchParams({ next })}`, { phone, password: "secret" });
  const switched = await shop.post("/language", { language: "en", next });
  expect([signedIn.headers.location, switched.headers.location]).toEqual(["/profile", "/"]);
});

describe("bodies", () => {
  const tooLong = "x".repeat(257 * 1024);

  test("over 256 KB get a translated 413, however they are sent", async () => {
    const declared = await shop.post("/ar/contact-us", { message: tooLong });
    const chunked = await shop.post("/ar/contact-us", { message: tooLong }, { "transfer-encoding": "chunked" });
    const inParts = await shop.post(
      "/ar/profile/general-info",
      multipart({ bio: tooLong }),
      await cookieOf(await makeCustomer()),
    );
    for (const { status, text } of [declared, chunked, inParts]) {
      expect([status, /<h1>(.*?)<\/h1>/.exec(text)[1]]).toEqual([413, "الحجم أكبر من المسموح"]);
    }
  });

  test("a picture over 30 MB returns the form with the rest kept, and leaves no file behind", async () => {
    const customer = await makeCustomer();
    const form = multipart({ ...customer, avatar: Buffer.alloc(30 * 1024 * 1024 + 1), bio: "Still here" });
    const { status, text } = await shop.post("/profile/general-info", form, await cookieOf(customer));
    expect(status).toBe(413);
    expect(text).toContain("That picture is larger than 30 MB");
    expect(text).toContain("Still here</textarea>");
    expect(readdirSync(path.join(shop.dataDir, "incoming"))).toEqual([]);
  });

  test.each([
    ["a multipart body with no boundary", "multipart/form-data", "x"],
    [
      "one that stops short",
      "multipart/form-data; boundary=b",
      '--b\r\nContent-Disposition: form-data; name="avatar"; filename="a"\r\n\r\nhalf',
    ],
    ["JSON", "application/json", '{"name":1}'],
    [
      "odd and repeated names",
      "application/x-www-form-urlencoded",
      "__intent__={&a[999999999]=1&__proto__.x=1&constructor=1&name=a&name=b",
    ],
  ])("%s is a 400", async (_name, type, body) => {
    const headers = { "content-type": type, ...(await cookieOf(await makeCustomer())) };
    expect((await shop.send("/profile/general-info", { method: "POST", headers, body })).status).toBe(400);
  });

  test("a refused form never echoes a password", async () => {
    const { text } = await shop.post("/register", {
      name: "Kept",
      password: "jasmine-1",
      confirmPassword: "jasmine-2",
    });
    expect(text).toContain('value="Kept"');
    expect(text).not.toContain("jasmine");
  });
});

test("a posted price is ignored", async () => {
  const customer = await makeCustomer();
  await shop.post(`/products/${productId}`, { quantity: "1", price: "1" }, await cookieOf(customer));
  expect((await getCart(customer.id)).lines).toMatchObject([{ price: 10_000 }]);
});

test("one checkout form posted twice at once, then again, ends three times on one order", async () => {
  const customer = await makeCustomer();
  await fillCart(customer, productId);
  must(await chooseInDraft(customer.id, pickupChoices(places), ({ slot }) => slot));
  const { key } = await getDraft(customer.id);
  const cookie = await cookieOf(customer);
  const confirm = () => shop.post(`/checkout/review?key=${key}`, { key, expectedTotal: "10000" }, cookie);

  const answers = [...(await Promise.all([confirm(), confirm()])), await confirm()];
  const orders = (await rowsOf("orders")).filter(({ customerId }) => customerId === customer.id);
  expect(orders).toHaveLength(1);
  expect(answers.map(({ headers }) => headers.location)).toEqual(Array(3).fill(`/order/${orders[0].id}`));
});

test("private pages send a visitor to log in, and a logged-out cookie is a visitor's", async () => {
  const cookie = await cookieOf(await makeCustomer());
  await shop.post("/logout", {}, cookie);
  const tabs = [
    "",
    "/general-info",
    "/my-orders",
    "/password-manager",
    "/favorites",
    "/addresses",
    "/addresses/1",
    "/payment-method",
    "/my-data",
    "/my-data/download",
  ];
  for (const page of [
    ...tabs.map((tab) => `/profile${tab}`),
    "/track-order",
    "/track-order/1",
    "/order/1",
    "/order/1/invoice",
    "/checkout",
  ]) {
    expect((await shop.get(`/ar${page}`, cookie)).headers.location).toBe(
      `/ar/login?${new URLSearchParams({ next: `/ar${page}` })}`,
    );
  }
});

test("one customer can neither see nor change another's address, favourite, cart or order", async () => {
  const [sara, other] = [await makeCustomer(), await makeCustomer()];
  const choices = await deliveryChoices(sara, places);
  const { addressId } = choices.destination;
  const orderId = await makeOrder(sara, choices);
  const lineId = await fillCart(sara, productId, 2);
  await setFavorite(sara.id, productId, true);
  await fillCart(other, await makeProduct());
  const hers = () =>
    Promise.all([
      findAddress(sara.id, addressId),
      findOrder(sara.id, orderId),
      getCart(sara.id),
      favoriteProductIds(sara.id),
    ]);
  const before = await hers();

  const cookie = await cookieOf(other);
  const address = { phone: "0500000001", description: "Taken", cityId: places.cityId };
  const attempts = [
    [404, `/profile/addresses/${addressId}`],
    [404, `/profile/addresses/${addressId}`, address],
    [404, `/profile/addresses/${addressId}/delete`, {}],
    [404, `/order/${orderId}`],
    [404, `/order/${orderId}.data`],
    [404, `/order/${orderId}/invoice`],
    [404, `/track-order/${orderId}`],
    [200, `/track-order?number=${orderId}`],
    [404, `/order/${orderId}`, { intent: "orderAgain" }],
    [404, `/order/${orderId}/cancel`, {}],
    [409, "/cart", { intent: "quantity", lineId, quantity: 9 }],
    [409, "/cart", { intent: "remove", lineId }],
    [400, "/checkout?index", { deliveryType: "address", addressId }],
    [303, "/wishlist", { productId, favorite: 0, user_id: sara.id }],
    [303, "/wishlist", { intent: "clear" }],
  ];
  for (const [expected, url, fields] of attempts) {
    const { status, text } = await (fields ? shop.post(url, fields, cookie) : shop.get(url, cookie));
    expect([url, status, text.includes("green door")]).toEqual([url, expected, false]);
  }
  expect(await hers()).toEqual(before);
});

test("Save keeps a short map link at once, and says so when a pasted location stops it", async () => {
  const sara = await makeCustomer();
  const cookie = await cookieOf(sara);
  const address = { phone: "0500000001", description: "Green door", cityId: places.cityId };
  const save = (fields) => shop.post("/profile/addresses", { ...address, ...fields }, cookie);
  const mapSearch = "Home https://maps.app.goo.gl/AbC123";
  const kept = `Green door\n${mapSearch}`;
  const elsewhere = "https://shop.example/here";

  const stopped = await save({ mapSearch: elsewhere });
  expect(stopped.status).toBe(400);
  expect(stopped.text).toMatch(/role="alert".{0,200}The address is not saved yet/);
  expect(await listAddresses(sara.id)).toEqual([]);

  await save({ mapSearch });
  await save({ mapSearch, description: kept, buildingNumber: "2" });
  await save({ mapSearch: elsewhere, mapAnswered: elsewhere });
  const saved = (await listAddresses(sara.id)).map(({ description }) => description);
  expect(saved.sort()).toEqual(["Green door", kept, kept]);
});

test("the contact form holds off robots, links and floods", async () => {
  const message = { name: "Sara", email: "sara@example.com", message: "Hello" };
  const send = async (fields) => (await shop.post("/contact-us", { ...message, ...fields })).status;
  expect([await send({ topic: "offers" }), await send({ message: "http://a http://b http://c" })]).toEqual([409, 400]);
  const statuses = [];
  for (let sent = 0; sent < 6; sent++) statuses.push(await send({ message: `Hello ${sent}` }));
  expect(statuses).toEqual([303, 303, 303, 303, 303, 429]);
  expect(await rowsOf("contactMessages")).toHaveLength(5);
});
