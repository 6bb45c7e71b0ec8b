import { afterAll, beforeEach, expect, test } from "vitest";
import { startGateways } from "../support/gateways";
import { startMoyasar } from "../support/gateways/moyasar";
import { startMailServer } from "../support/mail-server";
import { startMapServices } from "../support/map-services";
import { startOpenIdProvider } from "../support/openid-provider";
import { removeFolder, runCommand, scratchFolder } from "../support/shop-process";
import { startTaqnyat } from "../support/taqnyat";
import { startWhatsApp } from "../support/whatsapp";

const [gateways, taqnyat, mail, maps, google] = [
  await startGateways(),
  await startTaqnyat(),
  await startMailServer(),
  await startMapServices(),
  await startOpenIdProvider(),
];
const whatsApp = await startWhatsApp();
const services = [whatsApp, gateways, taqnyat, mail, maps, google];
const DATA_DIR = scratchFolder();
const environment = Object.assign(
  { DATA_DIR, ORIGIN: "https://shop.example" },
  ...services.map((service) => service.environment),
);

beforeEach(() => {
  for (const service of [gateways, taqnyat, mail, whatsApp]) service.reset();
});
afterAll(async () => {
  await Promise.all(services.map((service) => service.stop()));
  removeFolder(DATA_DIR);
});

async function check(changes = {}, ...flags) {
  const { status, stdout } = await runCommand(["check", ...flags], { ...environment, ...changes });
  const lines = stdout
    .trim()
    .split("\n")
    .map((line) => /^(\w+) +([^:]+): (.*)/.exec(line));
  const said = (verdict) =>
    Object.fromEntries(lines.filter((line) => line[1] === verdict).map(([, , service, text]) => [service, text]));
  return { status, stdout, ok: said("ok"), failed: said("FAIL"), off: said("off") };
}

test("with test keys it creates, fetches and cancels a payment, and sends no message", async () => {
  const { status, ok, failed } = await check();
  expect([status, failed, Object.keys(ok).length]).toEqual([0, {}, 10]);
  const calls = gateways.card.callsTo().map(({ line }) => line.replace(/[\w-]{36}/, "ID"));
  expect(calls).toEqual(["GET /v1/invoices", "POST /v1/invoices", "GET /v1/invoices/ID", "PUT /v1/invoices/ID/cancel"]);
  expect([taqnyat.received, mail.received]).toEqual([[], []]);
});

test("with a live key it creates nothing, and it writes only to the number and the address given", async () => {
  const live = await startMoyasar("sk_live_stand-in");
  const { status } = await check(live.environment, "--sms", "0522222222", "--email", "ops@example.com");
  await live.stop();
  expect([status, live.callsTo(/^(POST|PUT)/)]).toEqual([0, []]);
  expect([taqnyat.received, mail.received]).toMatchObject([
    [{ to: "+966522222222" }],
    [{ recipients: ["ops@example.com"] }],
  ]);
});

test("each wrong key is named with what to fix, is not printed, and does not stop the other checks", async () => {
  const { status, stdout, ok, failed } = await check({
    MOYASAR_SECRET_KEY: "sk_test_mistaken",
    TAMARA_API_TOKEN: "mistaken",
    TABBY_SECRET_KEY: "sk_test_mistaken",
    TAQNYAT_TOKEN: "mistaken",
    WHATSAPP_TOKEN: "mistaken",
    GOOGLE_CLIENT_SECRET: "mistaken",
    SMTP_URL: environment.SMTP_URL.replace(/shop:.*@/, "shop:mistaken@"),
  });
  expect([status, Object.keys(ok)]).toEqual([1, ["Database and files", "Address search", "Map"]]);
  expect(failed).toEqual({
    Moyasar: expect.stringMatching(/401.*MOYASAR_SECRET_KEY/),
    Tamara: expect.stringMatching(/401.*TAMARA_API_TOKEN/),
    Tabby: expect.stringMatching(/401.*TABBY_SECRET_KEY/),
    SMS: expect.stringMatching(/invalid credentials.*TAQNYAT_TOKEN/),
    WhatsApp: expect.stringMatching(/401.*WHATSAPP_TOKEN/),
    Email: expect.stringMatching(/Wrong password.*SMTP_URL/),
    "Google sign-in": expect.stringMatching(/GOOGLE_CLIENT_SECRET/),
  });
  expect(stdout).not.toContain("mistaken");
});

test.each([
  ["Other", /senders are Baqah, Baqah-AD, and not Other/],
  ["Baqah-AD", /for adverts/],
])("the sender name %s is refused", async (TAQNYAT_SENDER, reason) => {
  const { failed, off } = await check({ TAQNYAT_SENDER, SMTP_URL: "", MAIL_FROM: "" }, "--sms", "0522222222");
  expect([failed, Object.keys(off), taqnyat.received]).toEqual([{ SMS: expect.stringMatching(reason) }, ["Email"], []]);
});

test("a template that Meta has not approved is named, and so is an unknown promotional sender", async () => {
  whatsApp.templates = whatsApp.templates.filter(({ name, language }) => name !== "baqah_placed" || language !== "ar");
  expect((await check({ TAQNYAT_PROMO_SENDER: "Other-AD" })).failed).toEqual({
    SMS: expect.stringContaining("not Other-AD"),
    WhatsApp: expect.stringContaining(": baqah_placed (ar)."),
  });
});
