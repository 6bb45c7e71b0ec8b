import { beforeEach, expect, test } from "vitest";
import { instant } from "~/.server/platform/db/values";
import { setConsent } from "~/domain/customers/consents.server";
import { requestCode } from "~/domain/customers/request-reset.server";
import { signInByCode } from "~/domain/customers/sign-in-code.server";
import { markPaid } from "~/domain/orders/payments/mark-paid.server";
import { saveSettings } from "~/domain/settings/settings.server";
import { handleWhatsAppWebhook } from "~/domain/workflows/messages/whatsapp.server";
import { setClock } from "../support/database";
import {
  BANK,
  giftChoices,
  makeCustomer,
  makeOrder,
  makePlaces,
  must,
  pickupChoices,
  uniquePhone,
  update,
} from "../support/factories";
import { ORIGIN } from "../support/gateways/scene";
import { deliver, withProviders } from "../support/messaging";
import { failureOf, startWhatsApp, whatsAppWebhook } from "../support/whatsapp";

const whatsApp = await startWhatsApp();
const { taqnyat } = await withProviders(whatsApp.environment);

let sara: Awaited<ReturnType<typeof makeCustomer>>;
let places: Awaited<ReturnType<typeof makePlaces>>;

beforeEach(async () => {
  whatsApp.reset();
  setClock("2027-02-01T09:00:00Z");
  [sara, places] = [await makeCustomer(), await makePlaces()];
  await setConsent(sara.id, "whatsapp", true, "profile");
});

const order = async () => {
  const id = await makeOrder(sara, pickupChoices(places));
  await deliver();
  return id;
};
const hear = (value, secret?) => {
  const { body, headers } = whatsAppWebhook(value, secret);
  return handleWhatsAppWebhook(body, new Headers(headers));
};
const askForCode = async () => {
  must(await requestCode("signInCode", sara.phone, { locale: "ar", clientAddress: "127.0.0.1" }));
  await deliver();
};
const sent = () => ({ whatsApp: whatsApp.received.length, sms: taqnyat.received.length });

test("a buyer who opted in hears on WhatsApp, and the gift's recipient by SMS, even one who opted in for their own orders", async () => {
  await saveSettings({ bank: BANK });
  const noura = await makeCustomer();
  await setConsent(noura.id, "whatsapp", true, "profile");
  const id = await makeOrder(sara, giftChoices(places, { recipientPhone: noura.phone }));
  await deliver();
  must(await markPaid(id));
  await deliver();

  expect(whatsApp.received).toMatchObject([
    { to: sara.phone, name: "baqah_awaiting_transfer", text: expect.stringContaining(`${ORIGIN}/order/${id}`) },
    { to: sara.phone, name: "baqah_transfer_received" },
  ]);
  expect(taqnyat.received.map(({ to }) => to)).toEqual([noura.phone]);
});

test.each([
  ["withdrew", () => setConsent(sara.id, "whatsapp", false, "profile")],
  ["has another number now", () => update("customers", sara.id, { phone: uniquePhone() })],
  ["replied stop", () => hear({ messages: [{ from: sara.phone.slice(1), text: { body: "إيقاف" } }] })],
])("a buyer who %s gets an SMS", async (_, change) => {
  await change();
  await order();
  expect(sent()).toEqual({ whatsApp: 0, sms: 1 });
});

test("a code comes on WhatsApp and signs in; asked for again, it comes by SMS", async () => {
  await askForCode();
  await askForCode();
  expect(sent()).toEqual({ whatsApp: 1, sms: 1 });
  const [code] = /\d{6}/.exec(whatsApp.received[0].text);
  expect((await signInByCode({ phone: sara.phone, code }, "127.0.0.1")).ok).toBe(true);
});

test.each([
  ["the number is not on WhatsApp", () => Object.assign(whatsApp, { fault: [400, 131026] })],
  ["the template is unknown", () => Object.assign(whatsApp, { templates: [] })],
  [
    "the template takes other parameters",
    () => Object.assign(whatsApp, { templates: [{ name: "baqah_placed", language: "en", body: "a {{1}} b {{2}} c" }] }),
  ],
])("it goes by SMS at once when %s", async (_, arrange) => {
  arrange();
  await order();
  expect(sent()).toEqual({ whatsApp: 0, sms: 1 });
});

test.each([130429, 131056, 131000, 131016])("error %s is tried again", async (code) => {
  whatsApp.fault = [400, code];
  await order();
  whatsApp.fault = undefined;
  setClock(instant(1));
  await deliver();
  expect(sent()).toEqual({ whatsApp: 1, sms: 0 });
});

test("while WhatsApp is down a code goes by SMS at once, and an order's message after three minutes", async () => {
  whatsApp.fault = [503, 131016];
  await order();
  await askForCode();
  expect(sent().sms).toBe(1);
  for (const minutes of [1, 2]) {
    setClock(instant(minutes));
    await deliver();
  }
  expect(sent()).toEqual({ whatsApp: 0, sms: 2 });
});

test("a failure by webhook sends one SMS however often it is repeated, and a forged one sends none", async () => {
  await order();
  const [{ id }] = whatsApp.received;
  expect(await hear(failureOf(id), "another secret")).toBe(false);
  await hear({ statuses: [{ id, status: "delivered" }] });
  await deliver();
  expect(sent().sms).toBe(0);

  await Promise.all([hear(failureOf(id)), hear(failureOf(id))]);
  await deliver();
  await hear(failureOf(id));
  await deliver();
  expect(sent()).toEqual({ whatsApp: 1, sms: 1 });
});

test("a failure that overtakes its acceptance is not lost", async () => {
  whatsApp.beforeAnswer = (id) => hear(failureOf(id));
  await order();
  expect(sent()).toEqual({ whatsApp: 1, sms: 1 });
});
