import { expect, test } from "vitest";
import { optionsForOrder } from "~/domain/orders/payments/change-method.server";

import { startPayment } from "~/domain/orders/payments/start-payment.server";
import { STATUS } from "~/domain/orders/status";
import { must, rowsOf } from "../support/factories";
import {
  attempt,
  comeBack,
  documents,
  FAULTS,
  move,
  ORIGIN,
  orderOf,
  paid,
  pass,
  place,
  refund,
  sara,
  started,
  TOTAL,
  tabby,
  timeOut,
  webhook,
  withGatewayShop,
} from "../support/gateways/scene";

withGatewayShop();

test("the session holds the order in strings of riyals, with the buyer's earlier orders", async () => {
  await move(await paid("card"), "accepted", "outForDelivery", "delivered");
  const { gatewayId, orderId } = await started("tabby");
  expect(tabby.find(gatewayId)).toMatchObject({
    amount: "125.50",
    buyer: { phone: sara.phone, email: sara.email },
    order: { reference_id: String(orderId), shipping_amount: "25.00", items: [{ quantity: 1, unit_price: "100.50" }] },
    buyer_history: { loyalty_level: 1 },
    order_history: [{ amount: "125.50", status: "complete" }],
  });
});

test("a rejection comes as HTTP 200: at the pre-check it withholds Tabby, and later it opens no page", async () => {
  const silence = timeOut();
  const orderId = await place("tabby");
  const refusal = async () =>
    (await optionsForOrder(sara, orderId)).find(({ method }) => method === "tabby").refusal?.code;
  expect(await refusal()).toBeUndefined();
  tabby.ineligible.add(sara.phone);
  expect(await refusal()).toBe("notEligible");
  expect(await startPayment(orderId, ORIGIN)).toMatchObject({ code: "notEligible" });
  expect(await rowsOf("payments")).toEqual([]);
  tabby.upset(/checkout/, { before: silence });
  expect(await refusal()).toBeUndefined();
});

test.each(Object.keys(FAULTS))("the money is captured once, after %s", async (fault) => {
  const payment = await started("tabby");
  tabby.pay(payment.gatewayId);
  tabby.upset(/captures/, FAULTS[fault]());
  expect([await comeBack(payment), (await orderOf(payment)).paymentStatus]).toEqual(["unknown", "unpaid"]);
  await Promise.all([webhook(payment), pass(1)]);
  expect(tabby.find(payment.gatewayId)).toMatchObject({ status: "CLOSED", captures: [{ amount: "125.50" }] });
  expect(await documents(payment)).toEqual([["taxInvoice", TOTAL]]);
});

test("a payment that was closed with no capture pays for nothing", async () => {
  const payment = await started("tabby");
  tabby.find(payment.gatewayId).status = "CLOSED";
  expect([await comeBack(payment), await documents(payment)]).toEqual(["unpaid", []]);
});

test("a session ends after 20 minutes, and the buyer gets a new one while the order stands", async () => {
  const first = await started("tabby");
  await pass(21);
  const second = await attempt(first.orderId);
  expect(second.gatewayId).not.toBe(first.gatewayId);
  tabby.pay(second.gatewayId);
  expect(await comeBack(second)).toBe("paid");
});

test("two refunds of the same amount are both made", async () => {
  const payment = await paid("tabby");
  await move(payment, "accepted", "outForDelivery", "delivered");
  for (const left of [TOTAL, TOTAL - 1000]) {
    must(await refund(payment, 1000, left));
    await pass(1);
  }
  expect(tabby.kept(payment.gatewayId)).toBe(TOTAL - 2000);
  expect(await orderOf(payment)).toMatchObject({ status: STATUS.delivered, refunded: 2000 });
});
