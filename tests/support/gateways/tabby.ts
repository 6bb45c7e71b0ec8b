import { randomUUID } from "node:crypto";
import { demand, isWebUrl, startStandIn } from "./stand-in";

const SECRET_KEY = "sk_test_tabby";
const MERCHANT_CODE = "baqah";
const WEBHOOK_SECRET = "tabby-webhook-secret";
const SESSION_MS = 20 * 60_000;

const riyals = (halalas) => (halalas / 100).toFixed(2);
const sum = (parts) => parts.reduce((total, { amount }) => total + halalasOf(amount), 0);

function halalasOf(amount) {
  demand(typeof amount === "string" && /^\d+(\.\d{1,2})?$/.test(amount), "An amount is a string of riyals");
  return Math.round(Number(amount) * 100);
}

function demandFields(object, ...names) {
  for (const name of names) demand(object?.[name] !== undefined && object[name] !== "", `${name} is required`);
}

/** A session that a buyer will open needs all of this. The pre-check needs only the amount and the buyer. */
function demandWholeOrder({ merchant_urls, payment }) {
  demand(
    ["success", "cancel", "failure"].every((exit) => isWebUrl(merchant_urls[exit])),
    "Invalid URL",
  );
  demandFields(payment.shipping_address, "city", "address", "zip");
  demandFields(payment.order, "reference_id", "items");
  demandFields(payment.buyer_history, "registered_since", "loyalty_level");
  demand(Array.isArray(payment.order_history), "order_history is required");
  for (const earlier of payment.order_history)
    demandFields(earlier, "purchased_at", "amount", "status", "buyer", "shipping_address");
  for (const item of payment.order.items) {
    demandFields(item, "title", "quantity", "category");
    halalasOf(item.unit_price);
  }
}

/** Tabby's checkout, by its documented rules. */
export async function startTabby() {
  const payments = new Map();
  const ineligible = new Set();

  function find(id, ...allowedStatuses) {
    const payment = payments.get(id);
    demand(payment, "no such payment", 404);
    if (payment.status === "CREATED" && payment.expiresAt <= Date.now()) payment.status = "EXPIRED";
    demand(allowedStatuses.length === 0 || allowedStatuses.includes(payment.status), `payment is ${payment.status}`);
    return payment;
  }

  function shown(id) {
    const { status, amount, captures, refunds } = find(id);
    return { id, status, amount, currency: "SAR", captures, refunds };
  }

  const leave = (id, status, exit) => `${Object.assign(find(id, "CREATED"), { status }).urls[exit]}?payment_id=${id}`;
  const choices = {
    Pay: (id) => leave(id, "AUTHORIZED", "success"),
    Decline: (id) => leave(id, "REJECTED", "failure"),
  };

  function checkout(body) {
    const { payment } = body;
    demand(body.merchant_code === MERCHANT_CODE, "unknown merchant_code");
    demand(["ar", "en"].includes(body.lang) && payment.currency === "SAR", "Invalid lang or currency");
    demand(halalasOf(payment.amount) > 0, "amount must be positive");
    demandFields(payment.buyer, "name", "email", "phone");
    if (body.merchant_urls) demandWholeOrder(body);
    if (ineligible.has(payment.buyer.phone)) {
      const products = { installments: { is_available: false, rejection_reason: "not_available" } };
      return { id: randomUUID(), status: "rejected", configuration: { available_products: {}, products } };
    }
    const id = randomUUID();
    const expiresAt = Date.now() + SESSION_MS;
    payments.set(id, { ...payment, urls: body.merchant_urls, status: "CREATED", expiresAt, captures: [], refunds: [] });
    const installments = [{ web_url: `${standIn.origin}/hosted/${id}` }];
    return {
      id: randomUUID(),
      status: "created",
      payment: shown(id),
      configuration: { available_products: { installments } },
    };
  }

  /** A `reference_id` that was seen before changes nothing. */
  const once = (kind, add) => (body, id) => {
    demandFields(body, "reference_id");
    if (!find(id)[kind].some((part) => part.reference_id === body.reference_id)) {
      add(id, halalasOf(body.amount));
      find(id)[kind].push({ id: randomUUID(), ...body });
    }
    return shown(id);
  };

  const standIn = await startStandIn({
    title: "Tabby stand-in",
    authorization: `Bearer ${SECRET_KEY}`,
    errorBody: ({ status, message }) => ({
      status: "error",
      errorType: status === 401 ? "not_authorized" : "bad_data",
      error: message,
    }),
    choices,
    routes: {
      "POST /api/v2/checkout": checkout,
      "GET /api/v2/payments/:id": (_, id) => shown(id),
      "POST /api/v2/payments/:id/captures": once("captures", (id, amount) => {
        const payment = find(id, "AUTHORIZED");
        const left = halalasOf(payment.amount) - sum(payment.captures);
        demand(amount > 0 && amount <= left, "Invalid capture amount");
        if (amount === left) payment.status = "CLOSED";
      }),
      "POST /api/v2/payments/:id/refunds": once("refunds", (id, amount) => {
        const { captures, refunds } = find(id, "CLOSED");
        demand(amount > 0 && amount <= sum(captures) - sum(refunds), "Invalid refund amount");
      }),
    },
  });

  return {
    ...standIn,
    environment: {
      TABBY_URL: standIn.origin,
      TABBY_SECRET_KEY: SECRET_KEY,
      TABBY_MERCHANT_CODE: MERCHANT_CODE,
      TABBY_WEBHOOK_SECRET: WEBHOOK_SECRET,
    },
    find,
    /** The phones that it turns down. */
    ineligible,
    pay: choices.Pay,
    decline: choices.Decline,
    /** Authorises whatever the payment's state, like a payer who finished in the last second. */
    charge(id, { amount = halalasOf(find(id).amount) } = {}) {
      Object.assign(find(id), { status: "AUTHORIZED", amount: riyals(amount) });
    },
    /** The halalas that the payer is bound to pay. */
    kept(id) {
      const { status, amount, captures, refunds } = find(id);
      return status === "AUTHORIZED" ? halalasOf(amount) : sum(captures) - sum(refunds);
    },
    webhook: (id, status = "authorized", secret = WEBHOOK_SECRET) => ({
      headers: { "x-webhook-secret": secret },
      body: { id, status, currency: "SAR" },
    }),
  };
}
