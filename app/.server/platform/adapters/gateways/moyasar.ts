import { z } from "zod";
import { GatewayError, gatewayId, hostedUrl, isSameSecret, jsonClient } from "./client";
import type { Gateway } from "./gateway";

const ONE_RIYAL = 100;
/** Even a part refund makes a payment `refunded`. */
const CHARGED = ["paid", "captured", "refunded"];
const ENDED = ["failed", "canceled", "expired", "voided"];

const paymentSchema = z.object({
  id: gatewayId,
  status: z.string(),
  amount: z.int(),
  currency: z.string(),
  refunded: z.int(),
});

const invoiceSchema = z.object({ status: z.string(), payments: z.array(paymentSchema).default([]) });

const webhookSchema = z.object({
  secret_token: z.string(),
  data: z.object({ invoice_id: gatewayId }).optional().catch(undefined),
});

/** Moyasar's hosted invoices. An invoice lists every card that was tried on it, as its payments. */
export function moyasar(baseUrl: string, secretKey: string, webhookSecret: string): Gateway {
  const call = jsonClient(baseUrl, `Basic ${btoa(`${secretKey}:`)}`);

  async function fetchInvoice(id: string): Promise<{ status: string; charges: z.output<typeof paymentSchema>[] }> {
    const { status, payments } = await call("GET", `/invoices/${id}`, { answer: invoiceSchema });
    return { status, charges: payments.filter((payment) => CHARGED.includes(payment.status)) };
  }

  return {
    baseUrl,
    limits: { min: ONE_RIYAL, max: Infinity },
    isTest: secretKey.startsWith("sk_test_"),

    async probe() {
      await call("GET", "/invoices");
    },

    async open({ orderId, description, locale, total, expiresAt, returnUrl }) {
      const invoice = await call("POST", "/invoices", {
        body: {
          amount: total,
          currency: "SAR",
          description,
          success_url: returnUrl,
          back_url: returnUrl,
          expired_at: expiresAt,
          metadata: { order: String(orderId) },
        },
        answer: z.object({ id: gatewayId, url: hostedUrl }),
      });
      const url = new URL(invoice.url);
      url.searchParams.set("lang", locale);
      return { id: invoice.id, url: url.href };
    },

    async report(id) {
      const { status, charges } = await fetchInvoice(id);
      const [first] = charges;
      if (!first) {
        if (status === "paid") throw new GatewayError(`Invoice ${id} is paid, but lists no payment`);
        return { status: ENDED.includes(status) ? "ended" : "waiting" };
      }
      const sum = (figure: "amount" | "refunded"): number => charges.reduce((all, charge) => all + charge[figure], 0);
      const { amount, currency } = first;
      return { status: "paid", amount, currency, received: sum("amount"), returned: sum("refunded"), isCaptured: true };
    },

    async refund(id, amount) {
      let owed = amount;
      for (const charge of (await fetchInvoice(id)).charges.reverse()) {
        const part = Math.min(owed, charge.amount - charge.refunded);
        if (part > 0) await call("POST", `/payments/${charge.id}/refund`, { body: { amount: part } });
        owed -= part;
      }
      if (owed > 0) throw new GatewayError(`Invoice ${id} has too little left to refund`);
    },

    async withdraw(id) {
      await call("PUT", `/invoices/${id}/cancel`);
    },

    async readWebhook({ body }) {
      const webhook = webhookSchema.safeParse(body).data;
      const isGenuine = webhook && isSameSecret(webhook.secret_token, webhookSecret);
      return isGenuine ? { id: webhook.data?.invoice_id } : undefined;
    },
  };
}
