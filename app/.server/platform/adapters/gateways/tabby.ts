import { z } from "zod";
import { GatewayError, gatewayId, hostedUrl, isSameSecret, jsonClient } from "./client";
import type { Bill, Gateway } from "./gateway";

/** The checkout page waits for this answer. */
const ELIGIBILITY_TIME_LIMIT_MS = 1500;
const SESSION_MINUTES = 20;

const money = (halalas: number): string => (halalas / 100).toFixed(2);
const moneySchema = z
  .string()
  .regex(z.regexes.number)
  .transform((riyals) => Math.round(Number(riyals) * 100));
/** Captures or refunds, as their sum. */
const sumSchema = z
  .array(z.object({ amount: moneySchema }))
  .nullable()
  .transform((parts) => (parts ?? []).reduce((sum, { amount }) => sum + amount, 0));

const paymentSchema = z.object({
  status: z.string().toUpperCase(),
  amount: moneySchema,
  currency: z.string(),
  captures: sumSchema,
  refunds: sumSchema,
});
/** A buyer who is turned down comes back as a 200 too. */
const sessionSchema = z.union([
  z.object({ status: z.literal("rejected") }),
  z.object({
    status: z.literal("created"),
    payment: z.object({ id: gatewayId }),
    configuration: z.object({
      available_products: z.object({ installments: z.tuple([z.object({ web_url: hostedUrl })], z.unknown()) }),
    }),
  }),
]);

export function tabby(
  baseUrl: string,
  keys: Record<"secret" | "merchantCode" | "webhookSecret", string>,
  limits: Gateway["limits"],
): Gateway {
  const call = jsonClient(baseUrl, `Bearer ${keys.secret}`);
  const fetchPayment = (id: string): Promise<z.output<typeof paymentSchema>> =>
    call("GET", `/api/v2/payments/${id}`, { answer: paymentSchema });

  /** The pre-check is a session that nobody opens, and needs no more than the amount and the buyer. */
  async function isEligible(
    { name, phone, email }: Record<"name" | "phone" | "email", string>,
    amount: number,
    timeLimitMs?: number,
  ): Promise<boolean> {
    const body = {
      merchant_code: keys.merchantCode,
      lang: "en",
      payment: { amount: money(amount), currency: "SAR", buyer: { name, phone, email } },
    };
    const { status } = await call("POST", "/api/v2/checkout", {
      body,
      answer: z.object({ status: z.string() }),
      timeLimitMs,
    });
    return status !== "rejected";
  }

  return {
    baseUrl,
    limits,
    isInstalments: true,
    isTest: keys.secret.startsWith("sk_test_"),
    isEligible: (buyer, amount) => isEligible(buyer, amount, ELIGIBILITY_TIME_LIMIT_MS),

    async probe() {
      await isEligible({ name: "Test Buyer", phone: "+966500000001", email: "buyer@example.com" }, limits.min);
    },

    async open(bill) {
      const session = await call("POST", "/api/v2/checkout", {
        body: sessionOf(bill, keys.merchantCode),
        answer: sessionSchema,
      });
      if (session.status === "rejected") return "turnedDown";
      const [{ web_url: url }] = session.configuration.available_products.installments;
      return { id: session.payment.id, url, expiresAt: new Date(Date.now() + SESSION_MINUTES * 60_000).toISOString() };
    },

    async report(id) {
      let payment = await fetchPayment(id);
      if (payment.status === "AUTHORIZED") {
        // Tabby wants the capture straight away. Its reference makes a second one, from a webhook say, the same capture.
        const body = { amount: money(payment.amount - payment.captures), reference_id: `capture-${payment.captures}` };
        await call("POST", `/api/v2/payments/${id}/captures`, { body });
        payment = await fetchPayment(id);
      }
      const { status, captures, refunds, currency } = payment;
      if (status === "AUTHORIZED") throw new GatewayError(`Payment ${id} is still open after its capture`);
      // Closed with no capture, it was cancelled.
      if (captures === 0) return { status: ["REJECTED", "EXPIRED", "CLOSED"].includes(status) ? "ended" : "waiting" };
      return { status: "paid", amount: captures, currency, received: captures, returned: refunds, isCaptured: true };
    },

    async refund(id, amount, { returned }) {
      await call("POST", `/api/v2/payments/${id}/refunds`, {
        body: { amount: money(amount), reference_id: `refund-${returned}-${amount}` },
      });
    },

    async readWebhook({ body, headers }) {
      // Tabby signs nothing, and sends back the header that was registered with it, under whatever name.
      const isGenuine = [...headers.values()].some((value) => isSameSecret(value, keys.webhookSecret));
      return isGenuine ? { id: z.object({ id: gatewayId }).safeParse(body).data?.id } : undefined;
    },
  };
}

function sessionOf(bill: Bill, merchantCode: string): object {
  const { buyer, returnUrl } = bill;
  const contact = {
    name: [...new Set([buyer.firstName, buyer.lastName])].join(" "),
    phone: buyer.phone,
    email: buyer.email,
  };
  // The shop does not ask for a postal code.
  const address = { city: buyer.city, address: buyer.address, zip: "00000" };
  return {
    merchant_code: merchantCode,
    lang: bill.locale,
    merchant_urls: { success: returnUrl, cancel: returnUrl, failure: returnUrl },
    payment: {
      amount: money(bill.total),
      currency: "SAR",
      description: bill.description,
      buyer: contact,
      shipping_address: address,
      order: {
        reference_id: String(bill.orderId),
        shipping_amount: money(bill.deliveryFee),
        discount_amount: money(bill.discount),
        items: bill.items.map(({ code, name, quantity, total }) => ({
          reference_id: code,
          title: name,
          quantity,
          unit_price: money(total / quantity),
          category: "Flowers and gifts",
        })),
      },
      buyer_history: {
        registered_since: new Date(buyer.registeredOn ?? Date.now()).toISOString(),
        loyalty_level: buyer.deliveredOrders,
      },
      order_history: buyer.history.map(({ placedAt, total, isDelivered, isCalledOff }) => ({
        purchased_at: placedAt,
        amount: money(total),
        status: isDelivered ? "complete" : isCalledOff ? "canceled" : "processing",
        buyer: contact,
        shipping_address: address,
      })),
    },
  };
}
