import { describe, expect, test } from "vitest";
import { orderAtOnce } from "~/domain/checkout/order-at-once.server";
import { invoicesOf } from "~/domain/orders/invoices/invoices.server";
import { allowedMoves } from "~/domain/orders/moves";
import { retryPayments } from "~/domain/orders/payments/attention.server";
import { changePaymentMethod } from "~/domain/orders/payments/change-method.server";
import { recordReturnByHand } from "~/domain/orders/payments/refused-refunds.server";
import { isPaymentUnknown, startPayment } from "~/domain/orders/payments/start-payment.server";
import { confirmPaid } from "~/domain/orders/staff-actions.server";
import { mayRecordTransfer } from "~/domain/orders/staff-order";
import { findStaffOrder } from "~/domain/orders/staff-orders.server";
import { STATUS } from "~/domain/orders/status";
import { must, pickupChoices } from "../support/factories";
import {
  attempt,
  comeBack,
  documents,
  flagged,
  gateways,
  move,
  moyasar,
  orderOf,
  owner,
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
  TOTAL,
  tamara,
  webhook,
  withGatewayShop,
} from "../support/gateways/scene";

withGatewayShop();

const paymentOf = async ({ orderId }) => (await findStaffOrder(orderId)).payments[0];

test.each([
  ["under 1 SAR", 50, {}, /greater than or equal to 100/],
  ["above the balance", 5000, { balance: 1000 }, /balance is too low/],
])(
  "a refund %s is asked for once, shows Moyasar's reason, and can be recorded by hand",
  async (_name, amount, account, reason) => {
    const payment = await paid("card");
    Object.assign(moyasar.account, account);
    must(await refund(payment, amount));
    for (const minutes of [0, 5, 20, 120]) await pass(minutes);
    expect(moyasar.callsTo(REFUND)).toHaveLength(1);
    expect(await paymentOf(payment)).toMatchObject({ isRefundRefused: true, failure: expect.stringMatching(reason) });
    expect(await flagged("paymentStuck")).toEqual([payment.orderId]);

    expect((await recordReturnByHand(payment.orderId, amount + 1)).code).toBe("refundChanged");
    must(await recordReturnByHand(payment.orderId, amount));
    expect((await recordReturnByHand(payment.orderId, amount)).code).toBe("refundChanged");
    await pass();
    expect([await documents(payment), await flagged("paymentStuck")]).toEqual([
      [
        ["taxInvoice", TOTAL],
        ["creditNote", amount],
      ],
      [],
    ]);

    // The gateway is then asked for only what is left.
    moyasar.account.balance = Infinity;
    await move(payment, "cancelled");
    await pass();
    await pass(20);
    expect([moyasar.kept(payment.gatewayId), (await orderOf(payment)).status]).toEqual([amount, STATUS.refunded]);
  },
);

test("a second refund that is refused stops, and goes through when it is tried again and taken", async () => {
  const payment = await paid("card");
  must(await refund(payment, 550));
  await pass();
  await move(payment, "cancelled");
  for (const minutes of [0, 5, 120]) await pass(minutes);
  expect([moyasar.callsTo(REFUND).length, (await paymentOf(payment)).failure]).toEqual([
    2,
    "The payment is already refunded",
  ]);

  moyasar.account.refundsTwice = true;
  must(await retryPayments(payment.orderId));
  await pass();
  expect([moyasar.kept(payment.gatewayId), await flagged("paymentStuck")]).toEqual([0, []]);
});

test("a whole refund in the dashboard flags an order that is on the road, and it cannot leave again", async () => {
  const payment = await paid("card");
  await move(payment, "accepted", "outForDelivery");
  moyasar.refundInDashboard(payment.gatewayId, TOTAL);
  await webhook(payment);
  expect(await flagged("moneyGone")).toEqual([payment.orderId]);
  await move(payment, "accepted");
  expect(allowedMoves(await findStaffOrder(payment.orderId))).toEqual(["cancel"]);
  await move(payment, "cancelled");
  expect((await orderOf(payment)).status).toBe(STATUS.refunded);
});

test("while the gateway cannot say whether an order is paid, no second payment can begin", async () => {
  const payment = await started("card");
  moyasar.pay(payment.gatewayId);
  moyasar.upset(READ, { status: 500, times: 2 });
  expect([
    await isPaymentUnknown(payment.orderId),
    (await startPayment(payment.orderId, "https://shop.example")).code,
  ]).toEqual([true, "paymentUnknown"]);
  expect([await isPaymentUnknown(payment.orderId), (await orderOf(payment)).paymentStatus]).toEqual([false, "paid"]);
});

test("a transfer that comes after its buyer chose cash can be recorded", async () => {
  const id = await place("bank_transfer");
  must(await changePaymentMethod(sara, id, "cash"));
  expect(mayRecordTransfer(await findStaffOrder(id))).toBe(true);
  expect((await confirmPaid(id, owner, "card")).code).toBe("orderMoved");
  must(await confirmPaid(id, owner, "bank_transfer"));
  expect(await invoicesOf(id)).toMatchObject([{ paymentMethod: "bank_transfer" }]);
});

describe("a session at Tamara", () => {
  test("that outlives its order is still watched, and money that it takes goes back", async () => {
    const id = await place("tamara");
    await pass(25);
    const payment = await attempt(id);
    for (const minutes of [6, 20]) await pass(minutes);
    expect((await orderOf(payment)).status).toBe(STATUS.cancelled);
    tamara.pay(payment.gatewayId);
    for (const minutes of [1, 0]) await pass(minutes);
    expect([tamara.find(payment.gatewayId).status, await documents(payment)]).toEqual(["canceled", []]);
  });

  test("that ends before its order gives way to a new one", async () => {
    tamara.account.sessionMinutes = 10;
    const first = await started("tamara");
    await pass(11);
    const second = await attempt(first.orderId);
    tamara.pay(second.gatewayId);
    expect([second.id === first.id, await comeBack(second)]).toEqual([false, "paid"]);
  });

  test("is not offered through the API to a buyer whom Tamara turns down, with or without a place", async () => {
    tamara.ineligible.add(sara.phone);
    const order = (choices) =>
      orderAtOnce({
        customer: sara,
        key: "key",
        locale: "en",
        items: [{ productId: roses, quantity: 1 }],
        choices: { ...choices, paymentMethod: "tamara" },
      });
    expect([(await order({})).code, (await order(pickupChoices(places))).code]).toEqual(["notEligible", "notEligible"]);
    expect(gateways.tamara.callsTo(/eligibility/)[0].body.customer).toEqual({
      phone_number: sara.phone.slice(1),
      email: sara.email,
    });
  });
});
