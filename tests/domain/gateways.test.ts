import { randomUUID } from "node:crypto";
import { describe, expect, test } from "vitest";
import { config, setConfig } from "~/.server/platform/config";
import { instant } from "~/.server/platform/db/values";
import { orderAtOnce } from "~/domain/checkout/order-at-once.server";
import { placeOrder } from "~/domain/checkout/place-order.server";
import { cancelOwnOrder } from "~/domain/orders/change-status.server";
import { handleWebhook } from "~/domain/orders/payments/callbacks.server";
import { optionsForOrder } from "~/domain/orders/payments/change-method.server";
import { STATUS } from "~/domain/orders/status";
import { setClock } from "../support/database";
import {
  deliveryChoices,
  fillCart,
  makeAddon,
  makeCoupon,
  must,
  pickupChoices,
  rowOf,
  rowsOf,
} from "../support/factories";
import { lastPaymentOf } from "../support/gateways";
import {
  attempt,
  comeBack,
  documents,
  FAULTS,
  flagged,
  move,
  moyasar,
  ORIGIN,
  orderOf,
  paid,
  pass,
  place,
  places,
  READ,
  REFUND,
  refund,
  roses,
  sara,
  started,
  stock,
  TOTAL,
  tamara,
  timeOut,
  webhook,
  withGatewayShop,
} from "../support/gateways/scene";
import { tamaraToken } from "../support/gateways/tamara";

withGatewayShop();

describe("Moyasar", () => {
  test("a retry reuses the open page, and a cancelled order's page is withdrawn", async () => {
    const payment = await started("card");
    moyasar.charge(payment.gatewayId, { status: "failed" });
    expect(await attempt(payment.orderId)).toMatchObject({ id: payment.id, state: "open" });
    must(await cancelOwnOrder(sara.id, payment.orderId));
    await pass();
    expect(moyasar.find(payment.gatewayId).status).toBe("canceled");
  });

  test("another currency pays for nothing", async () => {
    const payment = await started("card");
    moyasar.charge(payment.gatewayId, { currency: "USD" });
    expect(await comeBack(payment)).toBe("returned");
  });

  test("one invoice that is paid twice keeps one payment", async () => {
    const payment = await paid("card");
    moyasar.charge(payment.gatewayId);
    await webhook(payment);
    await pass();
    expect([moyasar.kept(payment.gatewayId), await documents(payment)]).toEqual([TOTAL, [["taxInvoice", TOTAL]]]);
    expect(await flagged("strayMoney")).toEqual([payment.orderId]);
  });

  test("refunds made in its dashboard get their credit notes, and a whole one calls the order off", async () => {
    const payment = await paid("card");
    moyasar.account.refundsTwice = true;
    for (const amount of [550, 12_000]) {
      moyasar.refundInDashboard(payment.gatewayId, amount);
      await Promise.all([webhook(payment), webhook(payment)]);
    }
    await pass();
    expect((await documents(payment)).map(([, total]) => total)).toEqual([TOTAL, 550, 12_000]);
    expect([(await orderOf(payment)).status, await stock(), moyasar.callsTo(REFUND)]).toEqual([STATUS.refunded, 5, []]);
  });

  test("an attempt that it no longer knows is given up after a week", async () => {
    const payment = await started("card");
    moyasar.upset(READ, { status: 404, times: Infinity });
    for (const minutes of [1, 2, 60]) await pass(minutes);
    expect(await flagged("paymentStuck")).toEqual([payment.orderId]);
    await pass(7 * 24 * 60);
    expect([await flagged("paymentStuck"), (await lastPaymentOf(payment.orderId)).dueAt]).toEqual([[], null]);
  });
});

describe("Tamara", () => {
  const statusOf = ({ gatewayId }) => tamara.find(gatewayId).status;

  test("is sent riyals that add up, with add-ons, a coupon and delivery", async () => {
    const addonId = await makeAddon((await rowOf("products", roses)).categoryId);
    await fillCart(sara, roses, 1, { addons: [{ addonId, quantity: 3 }] });
    const choices = { ...(await deliveryChoices(sara, places)), paymentMethod: "tamara" };
    const request = { customer: sara, key: "key", choices, locale: "ar", couponCode: (await makeCoupon()).code };
    const { gatewayId, returnToken } = await attempt(must(await placeOrder(request)));
    expect(tamara.find(gatewayId)).toMatchObject({
      total_amount: { amount: 152, currency: "SAR" },
      items: [{ name: "جوري أحمر" }, { quantity: 3, total_amount: { amount: 46.5 } }],
      consumer: { first_name: "Sara", last_name: "Ali", phone_number: sara.phone, email: sara.email },
      merchant_url: { success: `${ORIGIN}/ar/pay/return/${returnToken}` },
      risk_assessment: { has_delivered_order: false, account_creation_date: "10-02-2027" },
    });
  });

  test.each(Object.keys(FAULTS))("is captured on dispatch and not before, despite %s", async (fault) => {
    const payment = await paid("tamara");
    await move(payment, "accepted");
    await pass();
    expect(statusOf(payment)).toBe("authorised");
    tamara.upset(/capture/, FAULTS[fault]());
    await move(payment, "outForDelivery");
    await pass();
    await pass(2);
    expect(tamara.find(payment.gatewayId)).toMatchObject({ status: "fully_captured", captured: TOTAL });
    expect((await lastPaymentOf(payment.orderId)).tries).toBe(0);
  });

  test("a pickup is captured as it is handed over, and a part refund waits for that", async () => {
    const payment = await started("tamara", pickupChoices(places));
    tamara.pay(payment.gatewayId);
    await comeBack(payment);
    must(await refund(payment, 50, 10_050));
    await pass();
    expect([statusOf(payment), (await orderOf(payment)).refunded]).toEqual(["authorised", 0]);
    await move(payment, "accepted", "delivered");
    await pass();
    expect([statusOf(payment), (await orderOf(payment)).refunded]).toEqual(["partially_refunded", 50]);
  });

  test("an approval that cannot be authorised is not a payment", async () => {
    const payment = await started("tamara");
    tamara.pay(payment.gatewayId);
    tamara.upset(/authorise/, { status: 500 });
    expect([await comeBack(payment), (await orderOf(payment)).paymentStatus]).toEqual(["unknown", "unpaid"]);
    expect(await comeBack(payment)).toBe("paid");
  });

  test("a cancel whose answer is lost is not sent again", async () => {
    const payment = await paid("tamara");
    await move(payment, "cancelled");
    tamara.upset(REFUND, { after: timeOut() });
    await pass();
    await pass(2);
    expect([tamara.callsTo(REFUND).length, (await orderOf(payment)).status]).toEqual([1, STATUS.refunded]);
  });

  test("a declined attempt is followed by a new one, even in the last minutes", async () => {
    const first = await started("tamara");
    tamara.decline(first.gatewayId);
    setClock(instant(28));
    const second = await attempt(first.orderId);
    expect(await rowsOf("payments").then((rows) => rows.map(({ state }) => state).sort())).toEqual(["closed", "open"]);
    tamara.pay(second.gatewayId);
    expect(await comeBack(second)).toBe("paid");
  });

  test("a webhook's token must be HS256, ours and in date, in the query or the header", async () => {
    const isTaken = (token) =>
      handleWebhook("tamara", { body: {}, headers: new Headers(), query: new URLSearchParams({ tamaraToken: token }) });
    expect(await isTaken(tamaraToken())).toBe(true);
    for (const wrong of [{ alg: "none" }, { alg: "HS512" }, { key: "guessed" }, { lifeSeconds: -120 }]) {
      expect(await isTaken(tamaraToken(wrong)), JSON.stringify(wrong)).toBe(false);
    }
  });

  test("is withheld from a buyer whom it turns down, and offered when it does not answer", async () => {
    const orderId = await place("card");
    const refusal = async () => (await optionsForOrder(sara, orderId))[1].refusal?.code;
    // Without Tabby, whose pre-check would have a time limit of its own.
    setConfig({ ...config(), TABBY_SECRET_KEY: undefined });
    // The real time limit is short, and must not decide this test.
    const silence = timeOut();
    expect(await refusal()).toBeUndefined();
    tamara.ineligible.add(sara.phone);
    expect(await refusal()).toBe("notEligible");
    tamara.upset(/eligibility/, { before: silence });
    expect(await refusal()).toBeUndefined();
  });

  test("is asked about an app's order too, whether of the cart or of its own items", async () => {
    const silence = timeOut();
    const choices = { ...(await deliveryChoices(sara, places)), paymentMethod: "tamara" };
    const order = (request) => orderAtOnce({ customer: sara, key: randomUUID(), locale: "en", choices, ...request });
    const items = [{ productId: roses, quantity: 1 }];
    await fillCart(sara, roses);
    tamara.ineligible.add(sara.phone);
    for (const request of [{}, { items, choices: { paymentMethod: "tamara" } }]) {
      expect(await order(request)).toMatchObject({ code: "notEligible", field: "paymentMethod" });
    }
    expect(await rowsOf("orders")).toEqual([]);

    must(await order({ items, choices: { ...choices, paymentMethod: "card" } }));
    expect(tamara.callsTo(/eligibility/).map(({ body }) => body.order.amount)).toEqual([125.5, 100.5]);
    tamara.upset(/eligibility/, { before: silence });
    must(await order({}));
  });
});
