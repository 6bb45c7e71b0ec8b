import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "vitest";
import {
  makeCoupon,
  makeCustomer,
  makeSampleProduct,
  makeStaff,
  rowOf,
  rowsOf,
  variantOf,
} from "../../support/factories";
import { staffCookieOf } from "../../support/http";

const STOCK = 100_000;
const BUYERS = 6;

/**
 * Keeps a sample shop busy until it is stopped: orders of two counted products with a coupon, of which staff mark
 * some paid and buyers cancel others. An order with no answer is sent again with its key, as a phone would.
 */
export async function startTrading(url) {
  const products = [await makeSampleProduct({ stock: STOCK }), await makeSampleProduct({ stock: STOCK, price: 4550 })];
  const coupon = await makeCoupon();
  const staff = await staffCookieOf(await makeStaff("florist"));
  const trade = { products, coupon, orders: new Map(), paid: [], cancelled: [], statuses: new Map() };
  let isOpen = true;

  async function post(path, init) {
    const response = await fetch(url + path, { method: "POST", redirect: "manual", ...init }).catch(() => undefined);
    const text = await response?.text().catch(() => undefined);
    const status = text === undefined ? "none" : response.status;
    trade.statuses.set(status, (trade.statuses.get(status) ?? 0) + 1);
    if (status === "none" || status >= 500) await sleep(50);
    return { status, text };
  }

  async function keepBuying(buyer) {
    const headers = { authorization: `Bearer ${buyer.token}`, "content-type": "application/json" };
    const items = products.map((id, index) => ({ product_id: id, quantity: index + 1, message: "مبروك" }));
    const body = JSON.stringify({ items, coupon_code: coupon.code });
    for (let key = randomUUID(); isOpen; ) {
      const { status, text } = await post("/api/orders", {
        body,
        headers: { ...headers, "idempotency-key": key },
      });
      // A 409 is a slot that filled under this buyer, who then takes the next.
      if (status >= 400 && status < 500 && status !== 409) throw new Error(`The order was refused: ${text}`);
      if (status !== 200) continue;
      const { id, total_price } = JSON.parse(text).data;
      trade.orders.set(id, Math.round(total_price * 100));
      key = randomUUID();
      if (id % 3 === 0) {
        const marked = await post(`/admin/orders/${id}`, {
          headers: staff,
          body: new URLSearchParams({ intent: "paid" }),
        });
        if (marked.status === 303) trade.paid.push(id);
      } else if (id % 5 === 0 && (await post(`/api/orders/${id}/cancel`, { headers })).status === 200)
        trade.cancelled.push(id);
    }
  }

  const buying = [];
  while (buying.length < BUYERS) buying.push(keepBuying(await makeCustomer()));
  return Object.assign(trade, {
    /** Resolves once this many more orders have been acknowledged. */
    async more(count) {
      const wanted = trade.orders.size + count;
      while (trade.orders.size < wanted && isOpen) await Promise.race([sleep(5), ...buying]);
    },
    async stop() {
      isOpen = false;
      await Promise.all(buying);
    },
  });
}

/** Every acknowledged order is there, no order is partly there, and every counter agrees with the orders. */
export async function expectBooksToAddUp({ products, coupon, orders: acknowledged, paid, cancelled }) {
  const [orders, lines, events] = [await rowsOf("orders"), await rowsOf("orderLines"), await rowsOf("orderEvents")];
  const byId = new Map(orders.map((order) => [order.id, order]));
  for (const [id, total] of acknowledged) expect(byId.get(id)?.total, `order ${id}`).toBe(total);
  for (const id of paid) expect(byId.get(id).paymentStatus).toBe("paid");
  for (const id of cancelled) expect(byId.get(id).status).toBe(3);

  const ours = orders.filter(({ couponId }) => couponId === coupon.id);
  for (const { id, subtotal, status } of ours) {
    const own = lines.filter(({ orderId }) => orderId === id);
    expect([own.length, own.reduce((sum, line) => sum + line.price * line.quantity, 0)]).toEqual([2, subtotal]);
    expect(
      events
        .filter(({ orderId, kind }) => orderId === id && kind === "status")
        .map((event) => event.status)
        .sort(),
    ).toEqual([...new Set([0, status])]);
  }

  const held = ours.filter(({ status }) => status !== 3).length;
  for (const [index, id] of products.entries()) expect((await variantOf(id)).stock).toBe(STOCK - held * (index + 1));
  expect((await rowOf("coupons", coupon.id)).uses).toBe(held);
  for (const { slotId, day, booked } of await rowsOf("slotDays")) {
    expect(booked).toBe(
      orders.filter((order) => order.slotId === slotId && order.day === day && !order.releasedAt).length,
    );
    expect(booked).toBeLessThanOrEqual(40);
  }

  const invoices = (await rowsOf("invoices")).filter(({ number }) => number.startsWith("INV"));
  const ascending = (numbers) => numbers.toSorted((a, b) => a - b);
  expect(ascending(invoices.map(({ number }) => Number(number.slice(4))))).toEqual(
    invoices.map((_, index) => index + 1),
  );
  const everPaid = orders.filter(({ paymentStatus }) => paymentStatus !== "unpaid");
  expect(ascending(invoices.map(({ orderId }) => orderId))).toEqual(ascending(everPaid.map(({ id }) => id)));
  return { orders: ours.length, invoices: invoices.length };
}
