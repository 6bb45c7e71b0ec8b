import { beforeEach, describe, expect, test } from "vitest";
import { config, setConfig } from "~/.server/platform/config";
import { setShopOrigin } from "~/.server/platform/shop-origin";
import { getSettings } from "~/domain/settings/settings.server";
import { composeEmail } from "~/domain/workflows/messages/compose-email.server";
import { composeSms } from "~/domain/workflows/messages/compose-sms.server";
import { sendDue } from "~/domain/workflows/messages/send-due.server";
import { must, rowsOf, update } from "../support/factories";
import {
  attempt,
  comeBack,
  gateways,
  move,
  moyasar,
  ORIGIN,
  paid,
  pass,
  place,
  REFUND,
  refund,
  sara,
  started,
  TOTAL,
  timeOut,
  webhook,
  withGatewayShop,
} from "../support/gateways/scene";

withGatewayShop();

setShopOrigin(ORIGIN);
// The demo queues messages without a provider.
beforeEach(() => setConfig({ ...config(), DEMO: true }));

/** Empties the outbox, and returns what the buyer was sent of returned payments. */
async function heard(channel = "sms") {
  const messages = [];
  while (await sendDue(channel, async (message) => void messages.push(message)));
  return messages.filter(({ contents }) => contents.kind === "surplusReturned");
}
const amountsHeard = async () => (await heard()).map(({ contents }) => contents.amount);

describe.each(["card", "tamara", "tabby"])("a buyer who pays by %s", (method) => {
  const gateway = gateways[method];

  async function payLate() {
    const payment = await started(method);
    await pass(30);
    gateway.charge(payment.gatewayId);
    await webhook(payment);
    return payment;
  }

  test("too late is told once, when the money has gone back", async () => {
    const payment = await payLate();
    expect(await heard()).toEqual([]);
    await pass();
    await webhook(payment);
    await pass(60);

    expect((await heard()).map(composeSms)).toMatchObject([
      { to: sara.phone, text: `We have refunded a late or extra payment of 125.50 SAR on order ${payment.orderId}.` },
    ]);
    const settings = await getSettings();
    expect((await heard("email")).map((message) => composeEmail(message, settings))).toMatchObject([
      { to: sara.email, text: expect.stringMatching(/125\.50.*Order status: Cancelled/s) },
    ]);
  });

  test("is told in the order's language, even if the gateway's answer to the refund was lost", async () => {
    await update("orders", (await payLate()).orderId, { locale: "ar" });
    gateway.upset(REFUND, { after: timeOut() });
    await pass();
    await pass(2);
    expect((await heard()).map(composeSms)).toMatchObject([{ text: expect.stringMatching(/^أعدنا إليك 125\.50/) }]);
  });

  test("twice is told of one payment", async () => {
    const orderId = await place(method);
    gateway.upset(/^POST/, { before: () => attempt(orderId) });
    await attempt(orderId);
    const both = await rowsOf("payments");
    for (const { gatewayId } of both) gateway.pay(gatewayId);
    await Promise.all(both.map(comeBack));
    await pass();
    expect(await amountsHeard()).toEqual([TOTAL]);
  });

  test("is not told that an order's own refund was an extra payment", async () => {
    const payment = await paid(method);
    await move(payment, "cancelled");
    await pass();
    expect([gateway.kept(payment.gatewayId), await heard()]).toEqual([0, []]);
  });
});

test("a second payment on one page is told whole, after a part of the order was refunded", async () => {
  const payment = await paid("card");
  must(await refund(payment, 2000));
  await pass();
  moyasar.charge(payment.gatewayId);
  await webhook(payment);
  expect(await heard()).toEqual([]);
  await pass();
  expect([await amountsHeard(), moyasar.kept(payment.gatewayId)]).toEqual([[TOTAL], TOTAL - 2000]);
});
