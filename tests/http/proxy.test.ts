import { beforeAll, expect, test } from "vitest";
import { countCartItems } from "~/domain/cart/cart.server";
import { makeCustomer, makeProduct } from "../support/factories";
import { cookieOf, withRunningShop } from "../support/http";

const ORIGIN = "https://shop.example";
const shop = withRunningShop({ ORIGIN, TRUST_PROXY: "1" });

let product: string;
beforeAll(async () => {
  product = `/products/${await makeProduct()}`;
});

test.each([
  ["passes the public host on", { host: "shop.example", "x-forwarded-proto": "https" }],
  [
    "names it in a forwarded header",
    { host: "app:3000", "x-forwarded-host": "shop.example", "x-forwarded-proto": "https" },
  ],
  ["says nothing", {}],
])("a form is accepted behind a TLS proxy that %s", async (_name, proxied) => {
  const customer = await makeCustomer();
  const headers = { ...proxied, origin: ORIGIN, ...(await cookieOf(customer)) };
  const posted = await shop.post(product, {}, headers);
  expect([posted.status, posted.headers.location]).toEqual([303, "/cart"]);
  expect((await shop.post(`${product}.data`, {}, headers)).status).toBe(202);
  expect(await countCartItems(customer.id)).toBe(2);
});

test.each([
  { origin: "https://other.example" },
  { origin: "http://shop.example" },
  { origin: "null" },
  { "sec-fetch-site": "cross-site" },
])("a post with %o is refused on pages, data URLs and resource routes", async (foreign) => {
  const customer = await makeCustomer();
  const headers = { ...foreign, ...(await cookieOf(customer)) };
  for (const path of [product, `${product}.data`, "/logout", "/language"]) {
    const { status, headers: answered } = await shop.post(path, { language: "ar" }, headers);
    expect([path, status, answered["set-cookie"]]).toEqual([path, 403, undefined]);
  }
  expect((await shop.post(`/ar${product}`, {}, headers)).text).toContain("أُرسل هذا النموذج من موقع آخر");
  expect(await countCartItems(customer.id)).toBe(0);
});

test("cookies are Secure, the session is hidden from scripts, and links use the public origin", async () => {
  const account = {
    name: "Sara",
    email: "s@example.com",
    phone: "0500000001",
    dateOfBirth: "1990-03-25",
    gender: "female",
  };
  const { headers } = await shop.post("/register", { ...account, password: "secret", confirmPassword: "secret" });
  expect(headers["set-cookie"]).toHaveLength(2);
  for (const cookie of headers["set-cookie"]) expect(cookie).toMatch(/HttpOnly; Secure; SameSite=Lax/);
  expect(headers["strict-transport-security"]).toMatch(/^max-age=/);

  const { text } = await shop.get(product, { host: "other.example" });
  expect(text).toContain(`<link rel="canonical" href="${ORIGIN}${product}-`);
  expect(text).not.toContain("other.example");
});

test("sign-in tries are counted by the address that the proxy saw, not one that the client claims", async () => {
  const { phone } = await makeCustomer();
  const guess = async (forwarded) =>
    (await shop.post("/login", { phone, password: "wrong" }, { "x-forwarded-for": forwarded })).status;
  for (let tries = 0; tries < 8; tries++) expect(await guess(`127.0.1.${tries}, 127.0.0.5`)).toBe(400);
  expect([await guess("127.0.1.99, 127.0.0.5"), await guess("127.0.0.6")]).toEqual([429, 400]);
});
