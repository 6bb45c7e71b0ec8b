import { beforeEach, describe, expect, test } from "vitest";
import { hostedPageSources } from "~/.server/platform/adapters/gateways";
import { config, readConfig, setConfig } from "~/.server/platform/config";
import { instant } from "~/.server/platform/db/values";
import { evaluateCheckout } from "~/domain/checkout/checkout.server";
import { placeOrder } from "~/domain/checkout/place-order.server";
import { invoicesOf } from "~/domain/orders/invoices/invoices.server";
import { changePaymentMethod } from "~/domain/orders/payments/change-method.server";
import { markPaid } from "~/domain/orders/payments/mark-paid.server";
import { offeredMethods, takesGifts } from "~/domain/orders/payments/options.server";
import { STATUS } from "~/domain/orders/status";
import { saveSettings } from "~/domain/settings/settings.server";
import { salesBetween } from "~/domain/workflows/reports/sales.server";
import { setClock } from "../support/database";
import {
  BANK,
  fillCart,
  giftChoices,
  inDays,
  insert,
  makeCustomer,
  makeProduct,
  must,
  pickupChoices,
  reviewed,
  rowsOf,
} from "../support/factories";
import {
  attempt,
  events,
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
  refund,
  roses,
  sara,
  started,
  TOTAL,
  tamara,
  withGatewayShop,
} from "../support/gateways/scene";

withGatewayShop();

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

  test("first finds out whether the old one worked, and waits while its gateway cannot say", async () => {
    const [worked, down] = [await started("card"), await started("card")];
    moyasar.pay(worked.gatewayId);
    expect(await changePaymentMethod(sara, worked.orderId, "cash")).toMatchObject({ code: "nothingToPay" });
    expect(await orderOf(worked)).toMatchObject({ paymentMethod: "card", paymentStatus: "paid" });
    moyasar.upset(READ, { status: 500 });
    expect(await changePaymentMethod(sara, down.orderId, "cash")).toMatchObject({ code: "paymentUnknown" });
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
    expect(offeredMethods({ bank: BANK })).toEqual(["card", "tamara", "tabby", "cash", "bank_transfer"]);
    configure(moyasar.environment);
    expect([offeredMethods({ bank: null }), takesGifts({ bank: null })]).toEqual([["card", "cash"], true]);
    configure({});
    expect([offeredMethods({ bank: null }), takesGifts({ bank: null })]).toEqual([["cash"], false]);
  });

  test.each([
    "MOYASAR_SECRET_KEY",
    "MOYASAR_WEBHOOK_SECRET",
    "TAMARA_API_TOKEN",
    "TAMARA_NOTIFICATION_TOKEN",
    "TABBY_SECRET_KEY",
    "TABBY_MERCHANT_CODE",
    "TABBY_WEBHOOK_SECRET",
  ])("a gateway without %s stops the start", (name) =>
    expect(() => configure({ ...gateways.environment, [name]: "" })).toThrow(`${name} must be set`),
  );

  test("forms may lead to the hosted pages beside each API", () => {
    configure({ ...gateways.environment, TAMARA_URL: "https://api-sandbox.tamara.example/" });
    expect(hostedPageSources()).toEqual([gateways.tabby.origin, moyasar.origin, "https://*.tamara.example"]);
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
