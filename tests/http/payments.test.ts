import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { instant } from "~/.server/platform/db/values";
import { invoicesOf } from "~/domain/orders/invoices/invoices.server";
import { saveSettings } from "~/domain/settings/settings.server";
import {
  inDays,
  makeCoupon,
  makeCustomer,
  makePlaces,
  makeProduct,
  makeStaff,
  rowOf,
  update,
} from "../support/factories";
import { lastPaymentOf, startGateways } from "../support/gateways";
import { cookieOf, staffCookieOf, withRunningShop } from "../support/http";

const gateways = await startGateways();
afterAll(gateways.stop);
const shop = withRunningShop(gateways.environment);

const SERVICES = [
  ["card", "moyasar"],
  ["tamara", "tamara"],
  ["tabby", "tabby"],
];
const PATIENTLY = { timeout: 30_000 };

let places: object;
let productId: number;
let sara: object;
beforeAll(async () => {
  await saveSettings({ openUnpaidOrders: null });
  [places, productId, sara] = [await makePlaces(), await makeProduct({ price: 8000 }), await makeCustomer()];
});
beforeEach(gateways.reset);

const postJson = (path, body, headers) =>
  shop.send(path, {
    method: "POST",
    headers: { "content-type": "application/json", ...headers },
    body: typeof body === "string" ? body : JSON.stringify(body),
  });

async function orderByApi(method, fields = {}) {
  const handover = { delivery_type: "pickup", branch_id: places.branchId, slot_id: places.branchSlotId };
  const body = { ...handover, delivery_date: inDays(2), items: [{ product_id: productId }], payment_method: method };
  const answer = await postJson("/api/orders", { ...body, ...fields }, { authorization: `Bearer ${sara.token}` });
  return JSON.parse(answer.text).data;
}

/** The path and query of one of the shop's URLs. */
const local = (url) => url.replace(shop.url, "");

async function atGateway(method) {
  const order = await orderByApi(method);
  const { headers } = await shop.get(local(order.payment_url));
  const payment = await lastPaymentOf(order.id);
  expect(headers.location).toBe(payment.url);
  return { ...payment, order };
}

const paymentStatus = async (orderId) => (await rowOf("orders", orderId)).paymentStatus;

test.each(SERVICES)(
  "an app's order is paid by %s with no cookie, and the return tells nothing of it",
  async (method) => {
    const { order, gatewayId, returnToken } = await atGateway(method);
    const claimed = await shop.get(`/pay/return/${returnToken}?status=paid&paymentStatus=approved`);
    expect(claimed.text).toContain("<h1>Your payment was not completed</h1>");
    expect(await paymentStatus(order.id)).toBe("unpaid");

    const back = local(gateways[method].pay(gatewayId));
    for (const headers of [{}, await cookieOf(await makeCustomer({ name: "Huda" }))]) {
      const { text } = await shop.get(back, headers);
      expect(text).toContain("<h1>Your payment is received</h1>");
      expect(text).not.toMatch(/Sara|Red roses|80\.00|\/order\/\d|orderId\\/);
    }
    expect((await shop.get(back, await cookieOf(sara))).headers.location).toBe(`/order/${order.id}`);

    const read = await shop.get(`/api/orders/${order.id}`, { authorization: `Bearer ${sara.token}` });
    expect(JSON.parse(read.text).data).toMatchObject({ payment_status: "paid", payment_url: null });
    expect((await shop.get(local(order.payment_url))).text).toContain("<h1>There is nothing to pay here</h1>");
    expect(JSON.stringify(shop.log)).not.toMatch(new RegExp(`${returnToken}|${order.payment_url.slice(-32)}`));
  },
);

test.each(SERVICES)("a %s webhook is taken only with its secret, and within the limits", async (method, service) => {
  const { orderId, gatewayId } = await atGateway(method);
  const path = `/webhooks/${service}`;
  const { body, headers } = gateways[method].webhook(gatewayId);
  const forged = gateways[method].webhook(gatewayId, undefined, "guessed");
  gateways[method].pay(gatewayId);

  const refused = [
    await postJson(path, forged.body, forged.headers),
    await postJson(path, "{", headers),
    await postJson(path, { ...body, padding: "x".repeat(300_000) }, headers),
    await shop.get(path),
  ];
  expect(refused.map(({ status }) => status)).toEqual([401, 400, 413, 405]);
  expect((await postJson(path, body, headers)).status).toBe(200);
  expect(await paymentStatus(orderId)).toBe("paid");
  expect(JSON.stringify(shop.log)).not.toMatch(/webhook.secret|Bearer|eyJ/);
});

test("a coupon that covers the goods calls no gateway", async () => {
  const order = await orderByApi("card", { coupon_code: (await makeCoupon({ value: 10_000 })).code });
  expect(order).toMatchObject({ discount: 80, total_price: 0, payment_status: "paid", payment_url: null });
  expect(await lastPaymentOf(order.id)).toBeUndefined();
  expect(gateways.card.callsTo(/^POST/)).toEqual([]);
});

test("a gateway that is down says so, and the same link works once it is back", async () => {
  const link = local((await orderByApi("card")).payment_url);
  gateways.card.upset(/^POST/, { status: 503 });
  expect((await shop.get(link)).text).toContain("<h1>We could not open the payment page</h1>");
  expect((await shop.get(link)).status).toBe(302);
});

test("the footer shows the logos of the gateways that are set", async () => {
  expect((await shop.get("/")).text).toMatch(/payment-logos.*alt="mada".*alt="Tamara"/i);
});

/** Kills the shop once the gateway has acted on a call, before it answers. Resolves when the shop is up again. */
const killAfter = (gateway, pattern) =>
  new Promise((resolve) => {
    const after = () => {
      process.kill(shop.pid(), "SIGKILL");
      resolve(shop.restart());
      return "silence";
    };
    gateway.upset(pattern, { after });
  });

/** Stands for the minutes after which a dead process's claim runs out. */
const skipTheWait = ({ id }) => update("payments", id, { dueAt: instant(), claimedUntil: null });

test.each([
  ["card", "GET /v1/invoices/"],
  ["tamara", "POST /orders/"],
  ["tabby", "POST /api/v2/payments/"],
])("a kill between paying by %s and confirming loses nothing", async (method, call) => {
  const payment = await atGateway(method);
  const restarted = killAfter(gateways[method], new RegExp(call + payment.gatewayId));
  await expect(shop.get(local(gateways[method].pay(payment.gatewayId)))).rejects.toThrow();
  await restarted;
  await skipTheWait(payment);
  await expect.poll(() => paymentStatus(payment.orderId), PATIENTLY).toBe("paid");
  expect(await invoicesOf(payment.orderId)).toHaveLength(1);
});

test("a kill between refunding and recording it refunds once", async () => {
  const payment = await atGateway("card");
  const { orderId, gatewayId } = payment;
  await shop.get(local(gateways.card.pay(gatewayId)));
  const restarted = killAfter(gateways.card, /refund/);
  const owner = await staffCookieOf(await makeStaff());
  // The kill may come before this is answered.
  await shop.post(`/admin/orders/${orderId}/refund`, { amount: "٣٠", seenLeft: 8000 }, owner).catch(() => undefined);
  await restarted;
  expect((await rowOf("orders", orderId)).refunded).toBe(0);

  await skipTheWait(payment);
  await expect.poll(async () => (await rowOf("orders", orderId)).refunded, PATIENTLY).toBe(3000);
  expect([gateways.card.kept(gatewayId), (await invoicesOf(orderId)).length]).toEqual([5000, 2]);
});
