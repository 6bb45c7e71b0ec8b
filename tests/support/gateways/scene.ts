import { afterEach, beforeEach, expect, vi } from "vitest";
import { instant } from "~/.server/platform/db/values";
import { findOutstanding } from "~/domain/orders/board.server";
import { changeStatus } from "~/domain/orders/change-status.server";
import { invoicesOf } from "~/domain/orders/invoices/invoices.server";
import { handleReturn, handleWebhook } from "~/domain/orders/payments/callbacks.server";
import { lapseUnpaidOrders } from "~/domain/orders/payments/lapse.server";
import { recordRefund } from "~/domain/orders/payments/refunds.server";
import { startPayment } from "~/domain/orders/payments/start-payment.server";
import { syncPayments } from "~/domain/orders/payments/sync.server";
import { findStaffOrder } from "~/domain/orders/staff-orders.server";
import { STATUS } from "~/domain/orders/status";
import { saveSettings } from "~/domain/settings/settings.server";
import { setClock, withFreshDatabase } from "../database";
import {
  BANK,
  deliveryChoices,
  makeCustomer,
  makeOrder,
  makePlaces,
  makeProduct,
  makeStaff,
  must,
  rowOf,
  VAT_NUMBER,
  variantOf,
} from "../factories";
import { lastPaymentOf, startGateways } from ".";

export const ORIGIN = "https://shop.example";
/** Roses at 100.50 and delivery at 25. */
export const TOTAL = 12_550;
export const REFUND = /refund|^POST .*cancel/;
export const READ = /^GET/;

export const gateways = await startGateways();
export const { card: moyasar, tamara, tabby } = gateways;

export let places: object;
export let sara: object;
export let owner: object;
export let roses: number;

/** Gives each test of a file a new shop with the gateways, a buyer, an owner and some roses. */
export function withGatewayShop(environment = {}) {
  afterEach(() => vi.restoreAllMocks());
  withFreshDatabase(() => ({
    ...gateways.environment,
    TAMARA_MIN_AMOUNT: "50",
    TAMARA_MAX_AMOUNT: "2000",
    ...environment,
  }));
  beforeEach(async () => {
    setClock("2027-02-10T09:00:00Z");
    gateways.reset();
    await saveSettings({ bank: BANK, vatNumber: VAT_NUMBER });
    [places, sara, owner] = [await makePlaces(), await makeCustomer(), await makeStaff()];
    roses = await makeProduct({ price: 10_050, stock: 5 });
  });
}

export const place = async (paymentMethod, choices?) =>
  makeOrder(sara, { ...(choices ?? (await deliveryChoices(sara, places))), paymentMethod }, roses);

export async function attempt(orderId) {
  must(await startPayment(orderId, ORIGIN));
  return lastPaymentOf(orderId);
}

export const started = async (method, choices?) => attempt(await place(method, choices));

export async function paid(method) {
  const payment = await started(method);
  gateways[method].pay(payment.gatewayId);
  expect(await comeBack(payment)).toBe("paid");
  return payment;
}

export const comeBack = async ({ returnToken }) => (await handleReturn(returnToken)).outcome;

export function webhook({ method, gatewayId }, type?, secret?) {
  const { headers, body } = gateways[method].webhook(gatewayId, type, secret);
  return handleWebhook(method, { body, headers: new Headers(headers), query: new URLSearchParams() });
}

/** Lets minutes go by, and runs the timed work as two instances would. */
export async function pass(minutes = 0) {
  setClock(instant(minutes));
  await Promise.all([lapseUnpaidOrders(), lapseUnpaidOrders()]);
  await Promise.all([syncPayments(), syncPayments()]);
}

/** Returns a stand-in's upset that leaves a call unanswered, and runs its time limit out at once. */
export function timeOut() {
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

export const FAULTS = {
  "a 429": () => ({ status: 429 }),
  "a 500": () => ({ status: 500 }),
  "a time-out": () => ({ before: timeOut() }),
  "a time-out after it took effect": () => ({ after: timeOut() }),
};

export const orderOf = ({ orderId }) => rowOf("orders", orderId);
export const documents = async ({ orderId }) => (await invoicesOf(orderId)).map(({ kind, total }) => [kind, total]);
export const flagged = async (flag) => (await findOutstanding(new Date())).flagged[flag];
export const events = async ({ orderId }, kind) =>
  (await findStaffOrder(orderId)).events.filter((e) => e.kind === kind);
export const stock = async () => (await variantOf(roses)).stock;
export const refund = ({ orderId }, amount, seenLeft = TOTAL, note?) =>
  recordRefund(orderId, owner, { amount, seenLeft, note });

export async function move({ orderId }, ...names) {
  for (const name of names) must(await changeStatus(orderId, STATUS[name], owner));
}
