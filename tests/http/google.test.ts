import { afterAll, beforeEach, describe, expect, test } from "vitest";
import { signedCookie } from "~/.server/web/cookies";
import { signIn } from "~/domain/customers/sign-in.server";
import { hashPassword } from "~/domain/passwords/hash.server";
import { insert, makeCustomer, rowOf, rowsOf, uniqueEmail, uniquePhone, update } from "../support/factories";
import { cookieOf, withRunningShop } from "../support/http";
import { googleAccount, startOpenIdProvider } from "../support/openid-provider";
import { translatorFor } from "../support/texts";

const ORIGIN = "https://shop.example";
const google = await startOpenIdProvider();
const shop = withRunningShop({ ORIGIN, ...google.environment });
const t = translatorFor("en");

afterAll(() => google.stop());
beforeEach(() => void Object.assign(google, { account: googleAccount(), fault: undefined }));

/** Keeps cookies, and follows the shop's own redirects. */
function newBrowser() {
  const jar = new Map();
  const request = async (path, fields) => {
    const headers = { cookie: [...jar].map((pair) => pair.join("=")).join("; ") };
    const answer = await (fields ? shop.post(path, fields, headers) : shop.get(path, headers));
    for (const cookie of answer.headers["set-cookie"] ?? []) {
      const [, name, value] = /^(\w+)=([^;]*)/.exec(cookie);
      if (value) jar.set(name, value);
      else jar.delete(name);
    }
    const { location } = answer.headers;
    return location?.startsWith("/") ? request(location) : { ...answer, path };
  };
  /** The path that Google's page leads back to. */
  const leave = async (start = "/auth/google", choice = "Continue") => {
    const page = await (await fetch((await request(start)).headers.location)).text();
    return new RegExp(`href="${ORIGIN}([^"]+)">${choice}`).exec(page)[1];
  };
  return { jar, request, leave, signIn: async (start) => request(await leave(start)) };
}

const linksOf = async ({ sub }) => (await rowsOf("googleAccounts")).filter((row) => row.sub === sub);
const withPassword = async (values) => makeCustomer({ passwordHash: await hashPassword("jasmine"), ...values });

describe("signing in with Google", () => {
  test("tells of Google being away, and works once it is back", async () => {
    google.fault = "down";
    expect(await newBrowser().request("/auth/google?next=%2Fcart")).toMatchObject({
      path: "/login?next=%2Fcart",
      text: expect.stringContaining(t("problems.googleFailed")),
    });
    google.fault = undefined;
    expect((await newBrowser().signIn()).path).toBe("/auth/google/phone");
  });

  test("asks a newcomer for a phone, keeps language and return path, and later knows them by sub", async () => {
    const browser = newBrowser();
    const { path } = await browser.signIn("/ar/auth/google?next=%2Fcart");
    expect(path).toBe("/ar/auth/google/phone?next=%2Fcart");
    const refused = await browser.request(path, { name: "لمى", phone: "12" });
    expect([refused.status, await linksOf(google.account)]).toEqual([400, []]);
    expect(refused.text).toContain('value="لمى"');

    const details = { name: "لمى", phone: uniquePhone() };
    const twice = await Promise.all([browser.request(path, details), browser.request(path, details)]);
    expect(twice.map((answer) => answer.path)).toEqual(["/ar/cart", "/ar/cart"]);
    expect([...browser.jar.keys()]).toEqual(["session"]);

    const { email } = google.account;
    google.account.email = uniqueEmail();
    const again = await newBrowser().signIn("/auth/google?next=%2F%2Fother.example");
    expect(again).toMatchObject({ path: "/profile/general-info", text: expect.stringContaining(email) });
  });

  test("links to an account with the same email only by its password", async () => {
    const sara = await withPassword();
    google.account.email = sara.email.toUpperCase();
    const browser = newBrowser();
    const { path, text } = await browser.signIn();
    expect(path).toBe("/auth/google/link");
    expect(text).not.toContain(sara.phone.slice(4));
    expect((await browser.request("/auth/google/phone", { name: "X", phone: uniquePhone() })).path).toBe(path);
    expect((await browser.request(path, { password: "wrong" })).status).toBe(400);
    expect([browser.jar.has("session"), await linksOf(google.account)]).toEqual([false, []]);

    expect((await browser.request(path, { password: "jasmine" })).path).toBe("/profile/general-info");
    expect(await linksOf(google.account)).toMatchObject([{ customerId: sara.id }]);
  });

  test("links to an account with the same phone only by its password, and never to one that has none", async () => {
    const [sara, passwordless] = [await withPassword(), await makeCustomer()];
    const browser = newBrowser();
    const { path } = await browser.signIn();
    const link = async ({ phone }) =>
      browser.request((await browser.request(path, { name: "X", phone })).path, { password: "jasmine" });
    expect((await link(passwordless)).status).toBe(400);
    expect((await link(sara)).text).toContain(sara.email);
    expect(await linksOf(google.account)).toMatchObject([{ customerId: sara.id }]);
  });

  test.each([
    ["another nonce", { nonce: "other" }, "googleFailed"],
    ["another client's token", { aud: "other" }, "googleFailed"],
    ["another issuer", { iss: "https://other.example" }, "googleFailed"],
    ["an expired token", { exp: 1 }, "googleFailed"],
    ["a wrong signature", {}, "googleFailed", "wrongKey"],
    ["an unconfirmed email", { email_verified: false }, "googleUnverified"],
  ])("refuses %s", async (_, claims, problem, fault) => {
    await insert("googleAccounts", { sub: google.account.sub, email: "", customerId: (await makeCustomer()).id });
    Object.assign(google, { account: { ...google.account, ...claims }, fault });
    const browser = newBrowser();
    const { path, text } = await browser.signIn();
    expect([path, [...browser.jar.keys()]]).toEqual(["/login", []]);
    expect(text).toContain(t(`problems.${problem}`));
  });

  test("takes an answer only in the browser that asked, once, and in time", async () => {
    const [requester, midway, late] = [newBrowser(), newBrowser(), newBrowser()];
    const answer = await requester.leave();
    await midway.leave();
    const attempt = requester.jar.get("google_attempt");
    const cookie = signedCookie("google_attempt", 60);
    const aged = await cookie.serialize({ ...(await cookie.parse(`google_attempt=${attempt}`)), until: Date.now() });
    late.jar.set("google_attempt", /=([^;]+)/.exec(aged)[1]);

    for (const other of [newBrowser(), midway, late]) expect((await other.request(answer)).path).toBe("/login");
    expect((await requester.request(answer)).path).toBe("/auth/google/phone");
    requester.jar.set("google_attempt", attempt);
    expect((await requester.request(answer)).path).toBe("/login");
  });

  test("returns someone who cancels to the login, with their return path and no complaint", async () => {
    const browser = newBrowser();
    const { path, text } = await browser.request(await browser.leave("/auth/google?waiting=abc", "Cancel"));
    expect(path).toBe("/login?waiting=abc");
    expect(text).not.toContain(t("problems.googleFailed"));
  });

  test("needs nothing from the process that began it, and logs nobody's email or code", async () => {
    const browser = newBrowser();
    const answer = await browser.leave();
    await shop.restart();
    expect((await browser.request(answer)).path).toBe("/auth/google/phone");
    expect(JSON.stringify(shop.log)).not.toMatch(/@|code=|"error"/);
  });
});

describe("an account with no password", () => {
  test("changes its phone and sets a password, which is asked for from then on", async () => {
    const sara = await makeCustomer();
    const [headers, phone] = [await cookieOf(sara), uniquePhone()];
    const setPassword = () =>
      shop.post("/profile/password-manager", { password: "jasmine", confirmPassword: "jasmine" }, headers);
    expect((await shop.get("/profile/general-info", headers)).text).not.toContain("currentPassword");
    expect((await shop.post("/profile/general-info", { name: "Sara", email: sara.email, phone }, headers)).status).toBe(
      303,
    );
    expect([(await setPassword()).status, (await setPassword()).status]).toEqual([303, 400]);
    expect((await signIn({ phone, password: "jasmine" }, "127.0.0.1")).ok).toBe(true);
  });

  test("downloads its link to Google, and is deleted, link and all, by ticking a box", async () => {
    const sara = await makeCustomer();
    const { sub, email } = google.account;
    await insert("googleAccounts", { sub, email, customerId: sara.id });
    const headers = await cookieOf(sara);
    await shop.post("/contact-us", { name: "Sara", email, message: "Hello" }, headers);
    expect(JSON.parse((await shop.get("/profile/my-data/download", headers)).text)).toMatchObject({
      googleAccounts: [{ sub, email }],
      contactMessages: [{ message: "Hello" }],
    });

    const remove = async (fields) => (await shop.post("/profile/my-data", fields, headers)).status;
    await update("customers", sara.id, { passwordHash: await hashPassword("jasmine") });
    expect(await remove({ understood: "on" })).toBe(400);
    await update("customers", sara.id, { passwordHash: null });
    expect([await remove({}), await remove({ understood: "on" })]).toEqual([400, 303]);
    expect([(await rowOf("customers", sara.id)).email, await linksOf({ sub })]).toEqual([null, []]);
  });
});
