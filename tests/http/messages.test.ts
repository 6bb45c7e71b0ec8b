import { afterAll, beforeEach, describe, expect, test } from "vitest";
import { readConfig } from "~/.server/platform/config";
import { hashPassword } from "~/domain/passwords/hash.server";
import { makeCustomer, makeStaff, rowOf, uniqueEmail, uniquePhone } from "../support/factories";
import { staffCookieOf, withRunningShop } from "../support/http";
import { startMailServer } from "../support/mail-server";
import { startTaqnyat } from "../support/taqnyat";
import { translatorFor } from "../support/texts";

const [taqnyat, mail] = [await startTaqnyat(), await startMailServer()];
const t = translatorFor("en");
const NEW_PASSWORD = { password: "jasmine", confirmPassword: "jasmine" };

const eventually = (read) => expect.poll(read, { timeout: 30_000 });

afterAll(() => Promise.all([taqnyat.stop(), mail.stop()]));
beforeEach(() => void [taqnyat.reset(), mail.reset()]);

describe("a shop with providers", () => {
  const shop = withRunningShop({ ORIGIN: "https://shop.example", ...taqnyat.environment, ...mail.environment });

  test("answers a forgotten password alike for an account and for none", async () => {
    const sara = await makeCustomer();
    const ask = async (path, fields) => {
      const { status, headers } = await shop.post(path, fields);
      const { text } = await shop.get(headers.location);
      const formKey = /name="formKey" value="(.+?)"/.exec(text)[1];
      const ticket = /\/forgot-password\/([\w-]+)/.exec(headers.location)?.[1];
      return JSON.stringify([status, headers.location, text]).replaceAll(ticket, "").replaceAll(formKey, "");
    };
    const [byPhone, byEmail] = ["/forgot-password", "/forgot-password?by=email"];
    expect(await ask(byPhone, { phone: sara.phone })).toBe(await ask(byPhone, { phone: uniquePhone() }));
    expect(await ask(byEmail, { email: sara.email })).toBe(await ask(byEmail, { email: uniqueEmail() }));
    await eventually(() => [taqnyat.textsTo(sara.phone).length, mail.inboxOf(sara.email).length]).toEqual([1, 1]);
  });

  test("builds a link from ORIGIN whatever the Host, lets it be previewed, and logs nothing private", async () => {
    const sara = await makeCustomer();
    await shop.post("/ar/forgot-password?by=email", { email: sara.email }, { host: "other.example" });
    await eventually(() => mail.inboxOf(sara.email)).toHaveLength(1);
    const [, path, token] = /https:\/\/shop\.example(\/ar\/reset-password\/(\S+))/.exec(
      mail.inboxOf(sara.email)[0].text,
    );

    const answers = [await shop.get(path), await shop.post(path, NEW_PASSWORD), await shop.get(path)];
    expect(answers.map(({ status }) => status)).toEqual([200, 303, 404]);
    await eventually(() => shop.log.at(-1).status).toBe(404);
    expect(JSON.stringify(shop.log)).not.toMatch(new RegExp(`${token}|@|9665\\d{8}|reset code`));
  });

  test("shows an owner a failure, and sends it when they try again", async () => {
    const [sara, owner] = [await makeCustomer(), await staffCookieOf(await makeStaff())];
    taqnyat.fault = [400, "Your balance is not enough"];
    await shop.post("/forgot-password", { phone: sara.phone });
    const page = async () => (await shop.get("/admin/outbox", owner)).text;
    await eventually(page).toContain("400 Your balance is not enough");
    expect((await shop.get("/admin/manage", owner)).text).toContain(`${t("admin.outbox.title")} (1)`);

    taqnyat.reset();
    const [, retry] = /value="(\d+)"/.exec(/<button[^>]*name="retry"[^>]*>/.exec(await page())[0]);
    expect((await shop.post("/admin/outbox", { retry }, owner)).status).toBe(303);
    await eventually(page).toContain(t("admin.outbox.empty"));
    expect(taqnyat.textsTo(sara.phone)).toHaveLength(1);
  });

  test("notes the language in which a member of staff signs in", async () => {
    const { id, email } = await makeStaff("florist", { passwordHash: await hashPassword("a long passphrase") });
    await shop.post("/ar/admin/login", { email, password: "a long passphrase" });
    expect((await rowOf("staff", id)).locale).toBe("ar");
  });

  test.each([
    ["TAQNYAT_SENDER", { TAQNYAT_TOKEN: "t" }],
    ["TAQNYAT_TOKEN", { TAQNYAT_SENDER: "Baqah" }],
    ["MAIL_FROM", { SMTP_URL: "smtp://127.0.0.1" }],
    ["SMTP_URL", { SMTP_URL: "127.0.0.1:25", MAIL_FROM: "a@shop.example" }],
    ["GOOGLE_CLIENT_SECRET", { GOOGLE_CLIENT_ID: "id" }],
    ["ORIGIN", mail.environment],
  ])("does not start without a proper %s", (name, environment) => {
    expect(() => readConfig({ DATA_DIR: shop.dataDir, ...environment })).toThrow(new RegExp(`^${name} must [^\n]+$`));
  });

  test("shuts down without waiting for a provider that hangs", async () => {
    taqnyat.fault = "hangs";
    await shop.post("/forgot-password", { phone: (await makeCustomer()).phone });
    await eventually(() => taqnyat.requests).toBe(1);
    const logged = shop.log.length;
    expect(await shop.stop()).toBe(0);
    // Had it waited, the time limit would have been logged.
    expect(shop.log.slice(logged).filter(({ level }) => level !== "info")).toEqual([]);
  });
});

describe("a shop with none", () => {
  const shop = withRunningShop();

  test("offers neither a reset form nor Google", async () => {
    const { text } = await shop.get("/forgot-password");
    expect(text).toContain(t("auth.forgotWrite"));
    expect(text).not.toContain('name="phone"');
    expect((await shop.post("/forgot-password", { phone: uniquePhone() })).headers.location).toBe("/forgot-password");
    expect((await shop.get("/login")).text).not.toContain(t("auth.loginWithGoogle"));
    expect((await shop.get("/auth/google")).headers.location).toBe("/login");
  });

  test("lets an owner issue a link, which takes nothing from the request's Host", async () => {
    const [sara, owner] = [await makeCustomer(), await staffCookieOf(await makeStaff())];
    const { text } = await shop.post(`/admin/customers/${sara.id}`, {}, { ...owner, host: "other.example" });
    const [, path] = /value="http:\/\/localhost:\d+(\/reset-password\/[\w-]+)"/.exec(text);
    expect((await shop.post(path, NEW_PASSWORD)).headers.location).toBe("/profile");
    expect((await rowOf("customers", sara.id)).passwordHash).toMatch(/^scrypt/);
  });
});
