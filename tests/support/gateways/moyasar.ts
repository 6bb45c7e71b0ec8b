import { randomUUID } from "node:crypto";
import { demand, isWebUrl, startStandIn } from "./stand-in";

const SECRET_KEY = "sk_test_stand-in";
const WEBHOOK_SECRET = "moyasar webhook secret";
const ERROR_TYPES = { 401: "authentication_error", 429: "rate_limit_error", 500: "api_error" };

/** Moyasar's hosted invoices, by its documented rules. */
export async function startMoyasar(key = SECRET_KEY) {
  const invoices = new Map();
  const usual = { refundsTwice: false, balance: Infinity };
  const account = { ...usual };

  function find(id) {
    const invoice = invoices.get(id);
    demand(invoice, "Object not found", 404);
    if (invoice.status === "initiated" && Date.parse(invoice.expired_at) <= Date.now()) invoice.status = "expired";
    return invoice;
  }

  /** Takes money whatever the invoice's state, like a payment that was already at the bank. */
  function charge(id, values = {}) {
    const invoice = find(id);
    const { amount, currency } = invoice;
    const payment = { id: randomUUID(), status: "paid", amount, currency, refunded: 0, invoice_id: id, ...values };
    invoice.payments.push(payment);
    if (payment.status === "paid") invoice.status = "paid";
    return payment;
  }

  function refund({ amount }, paymentId) {
    const payment = [...invoices.values()].flatMap(({ payments }) => payments).find(({ id }) => id === paymentId);
    demand(payment, "Object not found", 404);
    demand(
      payment.status === "paid" || (payment.status === "refunded" && account.refundsTwice),
      "The payment is already refunded",
    );
    const left = payment.amount - payment.refunded;
    const part = amount ?? left;
    demand(Number.isInteger(part) && part > 0 && part <= left, "Invalid refund amount");
    demand(part >= 100, "amount must be greater than or equal to 100");
    demand(part <= account.balance, "Your balance is too low for this refund");
    return Object.assign(payment, { status: "refunded", refunded: payment.refunded + part });
  }

  const choices = {
    Pay(id) {
      demand(find(id).status === "initiated", "The invoice cannot be paid");
      return `${find(id).success_url}?id=${charge(id).id}&status=paid&message=APPROVED&invoice_id=${id}`;
    },
    Decline(id) {
      charge(id, { status: "failed" });
      return find(id).back_url;
    },
  };

  const standIn = await startStandIn({
    title: "Moyasar stand-in",
    authorization: `Basic ${btoa(`${key}:`)}`,
    errorBody: ({ status, message }) => ({ type: ERROR_TYPES[status] ?? "invalid_request_error", message }),
    choices,
    routes: {
      "POST /v1/invoices"(body) {
        demand(Number.isInteger(body.amount) && body.amount >= 100, "amount must be an integer of 100 or more");
        demand(body.currency === "SAR" && body.description, "currency and description are required");
        demand(isWebUrl(body.success_url) && isWebUrl(body.back_url), "The URLs are invalid");
        demand(Date.parse(body.expired_at) > Date.now(), "expired_at must be in the future");
        const isText = (value) => typeof value === "string";
        demand(Object.values(body.metadata ?? {}).every(isText), "metadata holds strings");
        const id = randomUUID();
        invoices.set(id, {
          ...body,
          id,
          status: "initiated",
          url: `${standIn.origin}/hosted/${id}?lang=en`,
          payments: [],
        });
        return invoices.get(id);
      },
      "GET /v1/invoices": () => ({ invoices: [...invoices.values()] }),
      "GET /v1/invoices/:id": (_, id) => find(id),
      "PUT /v1/invoices/:id/cancel"(_, id) {
        demand(find(id).status === "initiated", "The invoice cannot be cancelled");
        return Object.assign(find(id), { status: "canceled" });
      },
      "POST /v1/payments/:id/refund": refund,
    },
  });

  return {
    ...standIn,
    environment: {
      MOYASAR_URL: `${standIn.origin}/v1`,
      MOYASAR_SECRET_KEY: key,
      MOYASAR_WEBHOOK_SECRET: WEBHOOK_SECRET,
    },
    find,
    /** Whether Moyasar takes a second refund of one payment is not confirmed, so the shop must cope with both. */
    account,
    reset() {
      standIn.reset();
      Object.assign(account, usual);
    },
    charge,
    pay: choices.Pay,
    refundInDashboard: (id, amount) => refund({ amount }, find(id).payments.at(-1).id),
    /** The halalas that the payer is out of pocket. */
    kept: (id) =>
      find(id)
        .payments.filter(({ status }) => ["paid", "refunded"].includes(status))
        .reduce((sum, { amount, refunded }) => sum + amount - refunded, 0),
    webhook: (id, type = "payment_paid", secret = WEBHOOK_SECRET) => ({
      headers: {},
      body: { id: randomUUID(), type, secret_token: secret, live: false, data: { status: "paid", invoice_id: id } },
    }),
  };
}
