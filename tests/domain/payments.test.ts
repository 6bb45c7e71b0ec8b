import { afterAll, afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { hostedPageSources } from "~/.server/adapters/gateways";
import { config, readConfig, setConfig } from "~/.server/config";
import { transaction } from "~/.server/db/database";
import { instant } from "~/.server/db/values";
import { evaluateCheckout } from "~/domain/checkout/checkout.server";
import { placeOrder } from "~/domain/checkout/place-order.server";
import { invoicesOf } from "~/domain/invoices/invoices.server";
import { findOutstanding } from "~/domain/orders/board.server";
import { cancelOwnOrder, changeStatus } from "~/domain/orders/change-status.server";
import { salesBetween } from "~/domain/orders/sales.server";
import { setSlot } from "~/domain/orders/staff-actions.server";
import { findStaffOrder } from "~/domain/orders/staff-orders.server";
import { STATUS } from "~/domain/orders/status";
import { noteSurplus, retryPayments } from "~/domain/payments/attention.server";
import { changePaymentMethod, optionsForOrder } from "~/domain/payments/change-method.server";
import { confirmPayment } from "~/domain/payments/confirm.server";
import { followUpPayments } from "~/domain/payments/follow-up.server";
import { takeReturn, takeWebhook } from "~/domain/payments/hints.server";
import { lapseUnpaidOrders } from "~/domain/payments/lapse.server";
import { offeredMethods, takesGifts } from "~/domain/payments/options.server";
import { attachReceipt, markPaid } from "~/domain/payments/payments.server";
import { recordRefund } from "~/domain/payments/refunds.server";
import { startPayment } from "~/domain/payments/start-payment.server";
import { saveSettings } from "~/domain/settings/settings.server";
import { setClock, withFreshDatabase } from "../support/database";
import {
  BANK,
  deliveryChoices,
  fillCart,
  giftChoices,
  inDays,
  insert,
  makeAddon,
  makeAddress,
  makeCoupon,
  makeCustomer,
  makeOrder,
  makePlaces,
  makeProduct,
  makeStaff,
  must,
  pickupChoices,
  reviewed,
  rowOf,
  rowsOf,
  VAT_NUMBER,
} from "../support/factories";
import { asUpload, plainPicture } from "../support/files";
import { lastPaymentOf, startGateways } from "../support/gateways";
import { tamaraToken } from "../support/gateways/tamara";

const ORIGIN = "https://shop.example";
/** Roses at 100.50 and delivery at 25. */
const TOTAL = 12_550;
const REFUND = /refund|^POST .*cancel/;
const READ = /^GET/;

const gateways = await startGateways();
const { card: moyasar, tamara } = gateways;
afterAll(gateways.stop);
afterEach(() => vi.restoreAllMocks());
withFreshDatabase(() => ({ ...gateways.environment, TAMARA_MIN_AMOUNT: "50", TAMARA_MAX_AMOUNT: "2000" }));

let places: object;
let sara: object;
let owner: object;
let roses: number;
beforeEach(async () => {
  setClock("2027-02-10T09:00:00Z");
  gateways.reset();
  await saveSettings({ bank: BANK, vatNumber: VAT_NUMBER });
  [places, sara, owner] = [await makePlaces(), await makeCustomer(), await makeStaff()];
  roses = await makeProduct({ price: 10_050, stock: 5 });
});

const place = async (paymentMethod, choices?) =>
  makeOrder(sara, { ...(choices ?? (await deliveryChoices(sara, places))), paymentMethod }, roses);

async function attempt(orderId) {
  must(await startPayment(orderId, ORIGIN));
  return lastPaymentOf(orderId);
}

const started = async (method, choices?) => attempt(await place(method, choices));

async function paid(method) {
  const payment = await started(method);
  gateways[method].pay(payment.gatewayId);
  expect(await comeBack(payment)).toBe("paid");
  return payment;
}

const comeBack = async ({ returnToken }) => (await takeReturn(returnToken)).outcome;

function webhook({ method, gatewayId }, type?, secret?) {
  const { headers, body } = gateways[method].webhook(gatewayId, type, secret);
  return takeWebhook(method, { body, headers: new Headers(headers), query: new URLSearchParams() });
}

/** Lets minutes go by, and runs the timed work as two instances would. */
async function pass(minutes = 0) {
  setClock(instant(minutes));
  await Promise.all([lapseUnpaidOrders(), lapseUnpaidOrders()]);
  await Promise.all([followUpPayments(), followUpPayments()]);
}

/** Returns a stand-in's upset that leaves a call unanswered, and runs its time limit out at once. */
function timeOut() {
  let limit: AbortController;
  vi.spyOn(AbortSignal, "timeout").mockImplementation(() => {
    limit = new AbortController();
    return limit.signal;
  });
  return () => {
    limit.abort(new DOMException("Too slow", "TimeoutError"));
    return "silence";
  };
}

const FAULTS = {
  "a 429": () => ({ status: 429 }),
  "a 500": () => ({ status: 500 }),
  "a time-out": () => ({ before: timeOut() }),
  "a time-out after it took effect": () => ({ after: timeOut() }),
};

const orderOf = ({ orderId }) => rowOf("orders", orderId);
const documents = async ({ orderId }) => (await invoicesOf(orderId)).map(({ kind, total }) => [kind, total]);
const flagged = async (flag) => (await findOutstanding(new Date())).flagged[flag];
const events = async ({ orderId }, kind) => (await findStaffOrder(orderId)).events.filter((e) => e.kind === kind);
const stock = async () => (await rowOf("products", roses)).stock;
const refund = ({ orderId }, amount, seenLeft = TOTAL, note?) =>
  recordRefund(orderId, owner, { amount, seenLeft, note });

async function move({ orderId }, ...names) {
  for (const name of names) must(await changeStatus(orderId, STATUS[name], owner));
}

describe.each(["card", "tamara"])("paying by %s", (method) => {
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
    const ended =
      method === "card" ? { status: "failed" } : { status: "declined", total_amount: { amount: 1, currency: "SAR" } };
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
    const payment = await paid(method);
    await move(payment, "accepted", "outForDelivery");
    must(await refund(payment, 550));
    gateway.upset(REFUND, { before: () => move(payment, "accepted", "cancelled").then(followUpPayments) });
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
      consumer: { first_name: "Sara", last_name: "Ali", phone_number: sara.phone },
      merchant_url: { success: `${ORIGIN}/ar/pay/return/${returnToken}`, notification: `${ORIGIN}/webhooks/tamara` },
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
      takeWebhook("tamara", { body: {}, headers: new Headers(), query: new URLSearchParams({ tamaraToken: token }) });
    expect(await isTaken(tamaraToken())).toBe(true);
    for (const wrong of [{ alg: "none" }, { alg: "HS512" }, { key: "guessed" }, { lifeSeconds: -120 }]) {
      expect(await isTaken(tamaraToken(wrong)), JSON.stringify(wrong)).toBe(false);
    }
  });

  test("is withheld from a buyer whom it turns down, and offered when it does not answer", async () => {
    const orderId = await place("card");
    const refusal = async () => (await optionsForOrder(sara, orderId))[1].refusal?.code;
    // The real time limit is short, and must not decide this test.
    const silence = timeOut();
    expect(await refusal()).toBeUndefined();
    tamara.ineligible.add(sara.phone);
    expect(await refusal()).toBe("notEligible");
    tamara.upset(/eligibility/, { before: silence });
    expect(await refusal()).toBeUndefined();
  });
});

describe("changing the method", () => {
  test("withdraws the old page, and money that still comes through it goes back", async () => {
    const old = await started("card");
    must(await changePaymentMethod(sara, old.orderId, "tamara"));
    await pass();
    expect(moyasar.find(old.gatewayId).status).toBe("canceled");
    moyasar.charge(old.gatewayId);
    tamara.pay((await attempt(old.orderId)).gatewayId);
    await pass(1);
    expect(moyasar.kept(old.gatewayId)).toBe(0);
    expect(await invoicesOf(old.orderId)).toMatchObject([{ paymentMethod: "tamara" }]);
  });

  test("first finds out whether the old one worked, but goes ahead if its gateway is down", async () => {
    const [worked, down] = [await started("card"), await started("card")];
    moyasar.pay(worked.gatewayId);
    expect(await changePaymentMethod(sara, worked.orderId, "cash")).toMatchObject({ code: "nothingToPay" });
    expect(await orderOf(worked)).toMatchObject({ paymentMethod: "card", paymentStatus: "paid" });
    moyasar.upset(READ, { status: 500 });
    must(await changePaymentMethod(sara, down.orderId, "cash"));
    expect(await orderOf(down)).toMatchObject({ paymentMethod: "cash", payBy: null });
  });

  test("gives each method its deadline, and cannot hold an order for ever", async () => {
    const orderId = await place("card");
    const deadlineAfter = async (minutes, method) => {
      setClock(instant(minutes));
      must(await changePaymentMethod(sara, orderId, method));
      return (await orderOf({ orderId })).payBy.slice(8, 16);
    };
    expect(await deadlineAfter(10, "tamara")).toBe("10T09:30");
    expect(await deadlineAfter(10, "bank_transfer")).toBe("11T09:00");
    expect(await deadlineAfter(10, "card")).toBe("10T10:00");
    expect(await deadlineAfter(10, "bank_transfer")).toBe("11T09:00");
    expect(await deadlineAfter(23 * 60 + 10, "card")).toBe("11T09:00");
  });

  test("keeps the checkout's rules, and is for the buyer alone", async () => {
    const [gift, own] = [await place("card", giftChoices(places)), await place("card")];
    expect(await changePaymentMethod(sara, gift, "cash")).toMatchObject({ code: "noCashForGifts" });
    expect((await changePaymentMethod(await makeCustomer(), own, "cash")).ok).toBe(false);
    await saveSettings({ cashOnPeakDays: false });
    await insert("specialDays", { day: inDays(2), kind: "peak" });
    expect(await changePaymentMethod(sara, own, "cash")).toMatchObject({ code: "noCashOnPeakDay" });
  });
});

describe("what is offered", () => {
  const configure = (variables) => setConfig(readConfig({ DATA_DIR: config().DATA_DIR, ...variables }));

  test("a gateway needs its keys, and one alone allows gifts", () => {
    expect(offeredMethods({ bank: BANK })).toEqual(["card", "tamara", "cash", "bank_transfer"]);
    configure(moyasar.environment);
    expect([offeredMethods({ bank: null }), takesGifts({ bank: null })]).toEqual([["card", "cash"], true]);
    configure({});
    expect([offeredMethods({ bank: null }), takesGifts({ bank: null })]).toEqual([["cash"], false]);
  });

  test.each(["MOYASAR_SECRET_KEY", "MOYASAR_WEBHOOK_SECRET", "TAMARA_API_TOKEN", "TAMARA_NOTIFICATION_TOKEN"])(
    "a gateway without %s stops the start",
    (name) => expect(() => configure({ ...gateways.environment, [name]: "" })).toThrow(`${name} must be set`),
  );

  test("forms may lead to the hosted pages beside each API", () => {
    configure({ ...gateways.environment, TAMARA_URL: "https://api-sandbox.tamara.example/" });
    expect(hostedPageSources()).toEqual([moyasar.origin, "https://*.tamara.example"]);
  });

  test.each([
    [99, ["belowGatewayMinimum", "belowGatewayMinimum"]],
    [100, [undefined, "belowGatewayMinimum"]],
    [5000, [undefined, undefined]],
    [200_000, [undefined, undefined]],
    [200_001, [undefined, "aboveGatewayMaximum"]],
  ])("a total of %i halalas meets the gateways' limits", async (price, codes) => {
    await fillCart(sara, await makeProduct({ price }));
    const { paymentOptions } = await evaluateCheckout(sara.id, pickupChoices(places));
    expect(paymentOptions.slice(0, 2).map(({ refusal }) => refusal?.code)).toEqual(codes);
  });

  test("orders that await a gateway count towards the cap on unpaid ones", async () => {
    await saveSettings({ openUnpaidOrders: 1 });
    await paid("card");
    await place("tamara");
    await fillCart(sara, roses);
    const request = await reviewed(sara, { ...pickupChoices(places), paymentMethod: "card" });
    expect(await placeOrder(request)).toMatchObject({ code: "tooManyUnpaidOrders" });
  });
});

describe("an owner's refund of cash", () => {
  let order: { orderId: number };
  beforeEach(async () => {
    order = { orderId: await place("cash") };
    must(await markPaid(order.orderId, owner));
  });

  test("in parts gets a credit note and a history entry for each, and comes off the sales", async () => {
    await move(order, "accepted", "outForDelivery", "delivered");
    must(await refund(order, 2300, TOTAL, "Two stems were broken"));
    expect(await orderOf(order)).toMatchObject({ status: STATUS.delivered, paymentStatus: "paid", refunded: 2300 });
    expect(await salesBetween(inDays(0), inDays(0))).toMatchObject({ orders: 1, total: 10_250, vat: 1637 - 300 });

    must(await refund(order, 10_250, 10_250));
    expect(await orderOf(order)).toMatchObject({ status: STATUS.refunded, paymentStatus: "refunded" });
    expect((await invoicesOf(order.orderId)).slice(1)).toMatchObject([
      { total: 2300, vat: 300, credits: { reason: "goodwill", note: "Two stems were broken" } },
      { total: 10_250, vat: 1337 },
    ]);
    expect(await events(order, "refund")).toMatchObject([{ staffName: owner.name }, { staffName: owner.name }]);
  });

  test("that is sent twice is made once, and never exceeds what is left", async () => {
    const results = await Promise.all([refund(order, 550), refund(order, 550)]);
    expect(results.map(({ code }) => code).sort()).toEqual(["refundChanged", undefined]);
    for (const amount of [0, 12_001]) expect((await refund(order, amount, 12_000)).code).toBe("refundRange");
    expect((await refund(order, 12_000, 12_000)).code).toBe("refundWhileOpen");
    expect(await rowsOf("refunds")).toHaveLength(1);
  });
});
