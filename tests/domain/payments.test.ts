import { describe, expect, test } from "vitest";
import { transaction } from "~/.server/platform/db/database";
import { instant } from "~/.server/platform/db/values";
import { cancelOwnOrder, changeStatus } from "~/domain/orders/change-status.server";
import { invoicesOf } from "~/domain/orders/invoices/invoices.server";
import { noteSurplus, retryPayments } from "~/domain/orders/payments/attention.server";
import { confirmPayment } from "~/domain/orders/payments/confirm.server";
import { lapseUnpaidOrders } from "~/domain/orders/payments/lapse.server";
import { markPaid } from "~/domain/orders/payments/mark-paid.server";
import { attachReceipt } from "~/domain/orders/payments/receipts.server";
import { recordRefund } from "~/domain/orders/payments/refunds.server";
import { startPayment } from "~/domain/orders/payments/start-payment.server";
import { syncPayments } from "~/domain/orders/payments/sync.server";
import { setSlot } from "~/domain/orders/staff-actions.server";
import { findStaffOrder } from "~/domain/orders/staff-orders.server";
import { STATUS } from "~/domain/orders/status";
import { setClock } from "../support/database";
import { giftChoices, inDays, makeAddress, makeOrder, must, rowsOf } from "../support/factories";
import { asUpload, plainPicture } from "../support/files";
import { lastPaymentOf } from "../support/gateways";
import {
  attempt,
  comeBack,
  documents,
  events,
  FAULTS,
  flagged,
  gateways,
  move,
  ORIGIN,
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
  stock,
  TOTAL,
  webhook,
  withGatewayShop,
} from "../support/gateways/scene";

withGatewayShop();

describe.each(["card", "tamara", "tabby"])("paying by %s", (method) => {
  const gateway = gateways[method];

  test("returns, webhooks and the timed work, together and again, pay once", async () => {
    const payment = await started(method);
    expect([await stock(), await comeBack(payment)]).toEqual([4, "unpaid"]);
    gateway.pay(payment.gatewayId);
    await Promise.all([comeBack(payment), webhook(payment), webhook(payment), pass(1), comeBack(payment)]);
    await webhook(payment);
    await pass(60);

    expect(await orderOf(payment)).toMatchObject({ status: STATUS.pending, paymentStatus: "paid", payBy: null });
    expect(await documents(payment)).toEqual([["taxInvoice", TOTAL]]);
    expect(await events(payment, "paid")).toHaveLength(1);
    expect(gateway.kept(payment.gatewayId)).toBe(TOTAL);
    expect(await lastPaymentOf(payment.orderId)).toMatchObject({ state: "paid", dueAt: null, tries: 0 });
  });

  test("a shopper who never comes back is still confirmed", async () => {
    const payment = await started(method);
    await pass(1);
    gateway.pay(payment.gatewayId);
    await pass(1);
    expect((await orderOf(payment)).paymentStatus).toBe("paid");
  });

  test("what a webhook claims is ignored: early, out of order or wrongly signed", async () => {
    const payment = await started(method);
    expect(await webhook(payment)).toBe(true);
    expect((await orderOf(payment)).paymentStatus).toBe("unpaid");

    gateway.pay(payment.gatewayId);
    gateway.reset();
    expect(await webhook(payment, undefined, "guessed")).toBe(false);
    expect(gateway.callsTo()).toEqual([]);

    for (const type of ["payment_refunded", "order_expired", "payment_faild"]) await webhook(payment, type);
    expect(await orderOf(payment)).toMatchObject({ paymentStatus: "paid", refunded: 0 });
    expect(await webhook({ method, gatewayId: "not-ours" })).toBe(true);
  });

  test("an answer that is overtaken by a newer one undoes nothing", async () => {
    const payment = await started(method);
    const ended = {
      card: { status: "failed" },
      tamara: { status: "declined", total_amount: { amount: 1, currency: "SAR" } },
      tabby: { status: "REJECTED", amount: "1.00", currency: "SAR", captures: [], refunds: [] },
    }[method];
    const payMeanwhile = () => gateway.pay(payment.gatewayId) && comeBack(payment);
    gateway.upset(READ, { answer: ended, after: payMeanwhile });
    expect(await comeBack(payment)).toBe("paid");
    expect(await orderOf(payment)).toMatchObject({ status: STATUS.pending, paymentStatus: "paid", refunded: 0 });
  });

  test("a wrong amount pays for nothing and goes back", async () => {
    const payment = await started(method);
    gateway.charge(payment.gatewayId, { amount: TOTAL - 1 });
    expect(await comeBack(payment)).toBe("returned");
    await pass();
    expect((await orderOf(payment)).paymentStatus).toBe("unpaid");
    expect([gateway.kept(payment.gatewayId), await documents(payment)]).toEqual([0, []]);
    expect(await flagged("strayMoney")).toEqual([payment.orderId]);
  });

  test("an unpaid order lapses after 30 minutes and releases what it held", async () => {
    const payment = await started(method);
    await pass(29);
    expect([(await orderOf(payment)).status, await stock()]).toEqual([STATUS.pending, 4]);
    await pass(1);
    expect([(await orderOf(payment)).status, await stock()]).toEqual([STATUS.cancelled, 5]);
    expect(await rowsOf("slotDays")).toMatchObject([{ booked: 0 }]);
    expect(() => gateway.pay(payment.gatewayId)).toThrow();
    expect(await startPayment(payment.orderId, ORIGIN)).toMatchObject({ code: "nothingToPay" });
  });

  test("the gateway is asked before an order lapses, and waited for a while if it is down", async () => {
    const [lucky, unlucky] = [await started(method), await started(method)];
    for (const { gatewayId } of [lucky, unlucky]) gateway.pay(gatewayId);
    gateway.upset(new RegExp(unlucky.gatewayId), { status: 500, times: Infinity });
    setClock(instant(30));
    await lapseUnpaidOrders();
    expect(await orderOf(lucky)).toMatchObject({ status: STATUS.pending, paymentStatus: "paid" });
    expect(await orderOf(unlucky)).toMatchObject({ status: STATUS.pending, paymentStatus: "unpaid" });

    await pass(15);
    expect((await orderOf(unlucky)).status).toBe(STATUS.cancelled);
    gateway.reset();
    await pass(2);
    expect([gateway.kept(lucky.gatewayId), gateway.kept(unlucky.gatewayId)]).toEqual([TOTAL, 0]);
  });

  test.each(["a late webhook", "no word at all"])(
    "money after the lapse goes back uninvoiced, with %s",
    async (how) => {
      const payment = await started(method);
      await pass(30);
      gateway.charge(payment.gatewayId);
      if (how === "a late webhook") await webhook(payment);
      await pass(how === "a late webhook" ? 0 : 15);

      expect(await orderOf(payment)).toMatchObject({ status: STATUS.cancelled, paymentStatus: "unpaid", refunded: 0 });
      expect([gateway.kept(payment.gatewayId), await documents(payment), await stock()]).toEqual([0, [], 5]);
      expect((await findStaffOrder(payment.orderId)).payments).toMatchObject([
        { surplus: TOTAL, isSurplusReturned: true },
      ]);
      expect(await flagged("strayMoney")).toEqual([payment.orderId]);
      await noteSurplus(payment.orderId);
      await webhook(payment);
      expect(await flagged("strayMoney")).toEqual([]);
    },
  );

  test("of two pages that are both paid, one pays and the other goes back", async () => {
    const orderId = await place(method);
    gateway.upset(/^POST/, { before: () => attempt(orderId) });
    await attempt(orderId);
    const both = await rowsOf("payments");
    for (const { gatewayId } of both) gateway.pay(gatewayId);
    expect((await Promise.all(both.map(comeBack))).sort()).toEqual(["paid", "returned"]);
    await pass();
    expect(both.map(({ gatewayId }) => gateway.kept(gatewayId)).sort()).toEqual([0, TOTAL]);
    expect(await documents({ orderId })).toEqual([["taxInvoice", TOTAL]]);
  });

  test("money that comes as the buyer cancels goes back", async () => {
    const payment = await started(method);
    gateway.pay(payment.gatewayId);
    gateway.upset(READ, { after: () => cancelOwnOrder(sara.id, payment.orderId) });
    expect(await comeBack(payment)).toBe("returned");
    await pass();
    expect([gateway.kept(payment.gatewayId), await documents(payment)]).toEqual([0, []]);
  });

  test("cancelling again once the refund is through is no refusal", async () => {
    const payment = await paid(method);
    must(await cancelOwnOrder(sara.id, payment.orderId));
    await pass();
    expect((await orderOf(payment)).status).toBe(STATUS.refunded);
    must(await cancelOwnOrder(sara.id, payment.orderId));
    expect(await documents(payment)).toHaveLength(2);
  });

  test.each(["cancelled", "rejected"])("a paid order that is %s is refunded, with one credit note", async (name) => {
    const payment = await paid(method);
    await move(payment, name);
    expect(await orderOf(payment)).toMatchObject({ status: STATUS[name], paymentStatus: "paid" });
    expect(await flagged("refundDue")).toEqual([]);
    expect(await recordRefund(payment.orderId, owner)).toMatchObject({ code: "statusChanged" });
    await pass();
    await webhook(payment);
    await pass(60);

    expect(await orderOf(payment)).toMatchObject({
      status: STATUS.refunded,
      paymentStatus: "refunded",
      refunded: TOTAL,
    });
    expect((await invoicesOf(payment.orderId)).slice(1)).toMatchObject([{ total: TOTAL, credits: { reason: name } }]);
    expect([gateway.kept(payment.gatewayId), gateway.callsTo(REFUND).length]).toEqual([0, 1]);
    expect(await events(payment, "refund")).toHaveLength(1);
  });

  describe.each(Object.keys(FAULTS))("after %s", (fault) => {
    test("a page that could not be opened can be tried again", async () => {
      const orderId = await place(method);
      gateway.upset(/^POST/, FAULTS[fault]());
      expect(await startPayment(orderId, ORIGIN)).toMatchObject({ code: "gatewayUnavailable" });
      gateway.pay((await attempt(orderId)).gatewayId);
      await pass(1);
      expect((await orderOf({ orderId })).paymentStatus).toBe("paid");
    });

    test("a payment is not taken on trust, and is confirmed later", async () => {
      const payment = await started(method);
      gateway.pay(payment.gatewayId);
      gateway.upset(READ, FAULTS[fault]());
      expect([await comeBack(payment), (await orderOf(payment)).paymentStatus]).toEqual(["unknown", "unpaid"]);
      await pass();
      expect((await orderOf(payment)).paymentStatus).toBe("paid");
    });

    test("a part refund is made exactly once", async () => {
      const payment = await paid(method);
      await move(payment, "accepted", "outForDelivery", "delivered");
      must(await refund(payment, 1999));
      gateway.upset(REFUND, FAULTS[fault]());
      await pass();
      await retryPayments(payment.orderId);
      await pass(1);
      expect([gateway.callsTo(REFUND).length, (await orderOf(payment)).refunded]).toEqual([1, 0]);

      await pass(1);
      await pass(60);
      expect(gateway.kept(payment.gatewayId)).toBe(TOTAL - 1999);
      expect((await documents(payment)).slice(1)).toEqual([["creditNote", 1999]]);
    });
  });

  test("a refund that keeps failing waits longer each time, and is shown to staff until it is made", async () => {
    const payment = await paid(method);
    await move(payment, "cancelled");
    gateway.upset(REFUND, { status: 500, times: 3 });
    const seen = [];
    for (const minutes of [0, 2, 3, 1, 7, 1]) {
      await pass(minutes);
      seen.push(`${gateway.callsTo(REFUND).length} ${(await flagged("paymentStuck")).length ? "stuck" : "quiet"}`);
    }
    expect(seen).toEqual(["1 quiet", "2 quiet", "2 quiet", "3 stuck", "3 stuck", "4 quiet"]);
    expect((await orderOf(payment)).status).toBe(STATUS.refunded);
  });

  test("a cancellation during a part refund gives back the rest, and no more", async () => {
    gateways.card.account.refundsTwice = true;
    const payment = await paid(method);
    await move(payment, "accepted", "outForDelivery");
    must(await refund(payment, 550));
    gateway.upset(REFUND, { before: () => move(payment, "accepted", "cancelled").then(syncPayments) });
    await pass();
    await pass();
    expect(gateway.kept(payment.gatewayId)).toBe(0);
    expect((await documents(payment)).map(([, total]) => total)).toEqual([TOTAL, 550, 12_000]);
    expect((await orderOf(payment)).status).toBe(STATUS.refunded);
  });

  test("staff cannot mark it paid, accept it or take a receipt for it, and a new slot keeps its deadline", async () => {
    const orderId = await place(method);
    expect(await markPaid(orderId, owner)).toMatchObject({ code: "awaitsGateway" });
    expect(await changeStatus(orderId, STATUS.accepted, owner)).toMatchObject({ code: "statusChanged" });
    expect(await attachReceipt(sara.id, orderId, await asUpload(await plainPicture()))).toMatchObject({
      code: "statusChanged",
    });
    setClock(instant(10));
    must(await setSlot(orderId, { slotId: places.citySlotId, day: inDays(5) }, owner));
    expect((await orderOf({ orderId })).payBy).toBe("2027-02-10T09:30:00.000Z");
  });

  test("the gateway learns nothing of a gift's recipient or message", async () => {
    const giftAddressId = await makeAddress(sara, places.cityId, { description: "Secret Lane 7" });
    const choices = giftChoices(places, { recipientPhone: "+966522222222", giftAddressId, anonymous: true });
    const extras = { personalization: { message: "Happy birthday" } };
    await attempt(await makeOrder(sara, { ...choices, paymentMethod: method }, roses, extras));
    expect(gateway.callsTo()).toHaveLength(1);
    expect(JSON.stringify(gateway.callsTo())).not.toMatch(/Noura|522222222|Secret Lane|birthday/);
  });

  test("a call inside a transaction is a fault", async () => {
    const payment = await started(method);
    await expect(transaction(() => confirmPayment(payment))).rejects.toThrow("inside a transaction");
  });
});
