import { jwtVerify } from "jose";
import { z } from "zod";
import { gatewayId, hostedUrl, jsonClient } from "./client";
import type { Bill, Gateway } from "./gateway";

/** The payment step waits for this answer. */
const ELIGIBILITY_TIME_LIMIT_MS = 1500;
const SHORTEST_LIFE_MINUTES = 5;
/** A session lasts this long whatever it asks for, unless Tamara has enabled `expires_in_minutes` for the account. */
const USUAL_LIFE_MINUTES = 30;
const LIVE_HOST = "api.tamara.co";
const CLOCK_TOLERANCE_SECONDS = 60;

const ENDED = ["declined", "expired", "canceled"];
/** `updated` is authorised, with a part cancelled in Tamara's portal. */
const AUTHORISED = ["authorised", "updated"];
const CAPTURED = ["partially_captured", "fully_captured", "partially_refunded", "fully_refunded"];

const money = (halalas: number): { amount: number; currency: string } => ({ amount: halalas / 100, currency: "SAR" });

const moneySchema = z.object({
  amount: z.union([z.number(), z.string().regex(z.regexes.number)]).transform((riyals) => Math.round(+riyals * 100)),
  currency: z.string(),
});

const orderSchema = z
  .object({
    status: z.string(),
    total_amount: moneySchema,
    refunded_amount: moneySchema.nullish(),
    canceled_amount: moneySchema.nullish(),
  })
  // Taking a missing figure for zero would send the refund again.
  .refine((order) => order.refunded_amount || !order.status.endsWith("refunded"));

export function tamara(
  baseUrl: string,
  apiToken: string,
  notificationToken: string,
  limits: Gateway["limits"],
): Gateway {
  const call = jsonClient(baseUrl, `Bearer ${apiToken}`);
  const fetchOrder = (id: string): Promise<z.output<typeof orderSchema>> =>
    call("GET", `/merchants/orders/${id}`, { answer: orderSchema });

  /** An approved order is not paid until we authorise it, and cannot be cancelled before that either. */
  async function authorise(id: string): Promise<z.output<typeof orderSchema>> {
    try {
      await call("POST", `/orders/${id}/authorise`);
    } catch (error) {
      // The return and the webhook come together, and the slower of the two is refused.
      const order = await fetchOrder(id);
      if (order.status === "approved") throw error;
      return order;
    }
    return fetchOrder(id);
  }

  return {
    baseUrl,
    limits,
    isInstalments: true,
    isTest: new URL(baseUrl).host !== LIVE_HOST,

    async probe() {
      const customer = { phone_number: "966500000001", email: "buyer@example.com" };
      await call("POST", "/pre-checkout/v1/eligibility", { body: { order: money(limits.min), customer } });
    },

    async open(bill) {
      const answer = z.object({ order_id: gatewayId, checkout_url: hostedUrl });
      const checkout = await call("POST", "/checkout", { body: checkoutOf(bill), answer });
      const latestEnd = Math.max(Date.now() + USUAL_LIFE_MINUTES * 60_000, Date.parse(bill.expiresAt));
      return { id: checkout.order_id, url: checkout.checkout_url, expiresAt: new Date(latestEnd).toISOString() };
    },

    async report(id) {
      const found = await fetchOrder(id);
      const order = found.status === "approved" ? await authorise(id) : found;
      const isCaptured = CAPTURED.includes(order.status);
      if (!isCaptured && !AUTHORISED.includes(order.status)) {
        return { status: ENDED.includes(order.status) ? "ended" : "waiting" };
      }
      const { amount, currency } = order.total_amount;
      const returned = (order.refunded_amount?.amount ?? 0) + (order.canceled_amount?.amount ?? 0);
      return { status: "paid", amount, currency, received: amount, returned, isCaptured };
    },

    async capture(id, amount) {
      const shipping = { shipped_at: new Date().toISOString(), shipping_company: "The shop" };
      await call("POST", "/payments/capture", {
        body: { order_id: id, total_amount: money(amount), shipping_info: shipping },
      });
    },

    async refund(id, amount, { isCaptured, currency }) {
      const body = { total_amount: { ...money(amount), currency } };
      if (isCaptured) await call("POST", `/payments/simplified-refund/${id}`, { body: { ...body, comment: "Refund" } });
      else await call("POST", `/orders/${id}/cancel`, { body });
    },

    async isEligible({ phone, email }, amount) {
      const answer = await call("POST", "/pre-checkout/v1/eligibility", {
        body: { order: money(amount), customer: { phone_number: phone.replace("+", ""), email } },
        answer: z.object({ is_eligible: z.boolean() }),
        timeLimitMs: ELIGIBILITY_TIME_LIMIT_MS,
      });
      return answer.is_eligible;
    },

    async readWebhook({ body, headers, query }) {
      const token = query.get("tamaraToken") ?? headers.get("Authorization")?.replace(/^Bearer /i, "") ?? "";
      const rules = { algorithms: ["HS256"], clockTolerance: CLOCK_TOLERANCE_SECONDS };
      const verified = await jwtVerify(token, Buffer.from(notificationToken), rules).catch(() => undefined);
      return verified && { id: z.object({ order_id: gatewayId }).safeParse(body).data?.order_id };
    },
  };
}

function checkoutOf(bill: Bill): object {
  const { buyer, returnUrl } = bill;
  const name = { first_name: buyer.firstName, last_name: buyer.lastName };
  const minutesLeft = Math.floor((Date.parse(bill.expiresAt) - Date.now()) / 60_000);
  return {
    order_reference_id: bill.reference,
    order_number: String(bill.orderId),
    description: bill.description,
    country_code: "SA",
    payment_type: "PAY_BY_INSTALMENTS",
    locale: bill.locale === "ar" ? "ar_SA" : "en_US",
    expires_in_minutes: Math.max(SHORTEST_LIFE_MINUTES, minutesLeft),
    total_amount: money(bill.total),
    shipping_amount: money(bill.deliveryFee),
    // Prices include VAT. With none on top, the parts add up to the total.
    tax_amount: money(0),
    ...(bill.discount > 0 && { discount: { name: "Coupon", amount: money(bill.discount) } }),
    items: bill.items.map((item, index) => ({
      reference_id: String(index + 1),
      type: "Physical",
      name: item.name,
      sku: item.code,
      quantity: item.quantity,
      total_amount: money(item.total),
    })),
    consumer: { ...name, phone_number: buyer.phone, email: buyer.email },
    risk_assessment: {
      is_guest_user: false,
      is_existing_customer: buyer.deliveredOrders > 0,
      has_delivered_order: buyer.deliveredOrders > 0,
      total_order_count: buyer.deliveredOrders,
      account_creation_date: buyer.registeredOn?.split("-").reverse().join("-"),
    },
    platform: "Baqah",
    is_mobile: bill.isOnPhone,
    shipping_address: { ...name, line1: buyer.address, city: buyer.city, country_code: "SA" },
    merchant_url: { success: returnUrl, failure: returnUrl, cancel: returnUrl },
  };
}
