import { createHmac, randomUUID } from "node:crypto";
import { demand, isWebUrl, startStandIn } from "./stand-in";

const API_TOKEN = "tamara-api-token";
const NOTIFICATION_TOKEN = "tamara-notification-token";

const riyals = (halalas) => ({ amount: halalas / 100, currency: "SAR" });

function halalasOf(money) {
  demand(typeof money?.amount === "number" && money.currency === "SAR", "Money is a number of riyals, with SAR");
  return Math.round(money.amount * 100);
}

function demandFields(object, ...names) {
  for (const name of names) demand(object?.[name], `${name} is required`);
}

/** Signed by hand, so that the shop's library is not checked against itself. */
export function tamaraToken({ key = NOTIFICATION_TOKEN, alg = "HS256", lifeSeconds = 900 } = {}) {
  const iat = Math.floor(Date.now() / 1000);
  const parts = [
    { typ: "JWT", alg },
    { iss: "Tamara", iat, exp: iat + lifeSeconds },
  ];
  const signed = parts.map((part) => Buffer.from(JSON.stringify(part)).toString("base64url")).join(".");
  return `${signed}.${
    alg === "none"
      ? ""
      : createHmac(`sha${alg.slice(2)}`, key)
          .update(signed)
          .digest("base64url")
  }`;
}

/** Tamara's checkout, by its documented rules. */
export async function startTamara() {
  const orders = new Map();
  const ineligible = new Set();
  const usual = { honoursExpiry: false, sessionMinutes: 30 };
  const account = { ...usual };

  function find(id, ...allowedStatuses) {
    const order = orders.get(id);
    demand(order, "Order not found", 404);
    if (order.status === "new" && order.expiresAt <= Date.now()) order.status = "expired";
    demand(allowedStatuses.length === 0 || allowedStatuses.includes(order.status), "transition_not_allowed", 409);
    return order;
  }

  const leave = (id, status, exit) => {
    const order = Object.assign(find(id, "new"), { status });
    return `${order.merchant_url[exit]}?orderId=${id}&paymentStatus=${status}`;
  };
  const choices = { Pay: (id) => leave(id, "approved", "success"), Decline: (id) => leave(id, "declined", "failure") };

  function checkout(body) {
    demandFields(body, "order_reference_id", "description", "items");
    demandFields(body.consumer, "first_name", "last_name", "phone_number", "email");
    demandFields(body, "risk_assessment", "platform");
    demand(typeof body.is_mobile === "boolean", "is_mobile is required");
    demand(!("notification" in body.merchant_url), "merchant_url.notification is obsolete");
    demandFields(body.shipping_address, "first_name", "last_name", "line1", "city", "country_code");
    for (const item of body.items) demandFields(item, "reference_id", "type", "name", "sku", "quantity");
    demand(body.country_code === "SA" && body.payment_type === "PAY_BY_INSTALMENTS", "Unsupported kind of order");
    demand(body.description.length <= 256 && ["ar_SA", "en_US"].includes(body.locale), "Invalid description or locale");
    demand(body.expires_in_minutes >= 5 && body.expires_in_minutes <= 1440, "expires_in_minutes is 5 to 1440");
    demand(["success", "failure", "cancel"].map((exit) => body.merchant_url[exit]).every(isWebUrl), "Invalid URL");
    demand(![...orders.values()].some((order) => order.order_reference_id === body.order_reference_id), "Repeat", 409);
    const parts = [...body.items.map((item) => item.total_amount), body.tax_amount, body.shipping_amount];
    const total = parts.reduce((sum, part) => sum + halalasOf(part), 0) - halalasOf(body.discount?.amount ?? riyals(0));
    demand(total === halalasOf(body.total_amount), "The parts do not add up to total_amount");

    const id = randomUUID();
    const expiresAt = Date.now() + (account.honoursExpiry ? body.expires_in_minutes : account.sessionMinutes) * 60_000;
    orders.set(id, { ...body, status: "new", expiresAt, total, captured: 0, refunded: 0, canceled: 0 });
    return { order_id: id, checkout_id: randomUUID(), checkout_url: `${standIn.origin}/hosted/${id}`, status: "new" };
  }

  const standIn = await startStandIn({
    title: "Tamara stand-in",
    authorization: `Bearer ${API_TOKEN}`,
    errorBody: ({ message }) => ({ message, errors: [{ error_code: message }] }),
    choices,
    routes: {
      "POST /checkout": checkout,
      "POST /pre-checkout/v1/eligibility": ({ order, customer }) => {
        demand(
          /^966\d+$/.test(customer.phone_number) && customer.email,
          "The phone is 966 and digits, and the email is required",
        );
        return { is_eligible: halalasOf(order) > 0 && !ineligible.has(`+${customer.phone_number}`) };
      },
      "GET /merchants/orders/:id"(_, id) {
        const { status, total, captured, refunded, canceled } = find(id);
        const amounts = { total, captured, refunded, canceled };
        const money = Object.entries(amounts).map(([name, amount]) => [`${name}_amount`, riyals(amount)]);
        return { order_id: id, status, ...Object.fromEntries(money) };
      },
      "POST /orders/:id/authorise"(_, id) {
        find(id, "approved").status = "authorised";
        return { order_id: id, status: "authorised", auto_captured: false };
      },
      "POST /payments/capture"(body) {
        demandFields(body.shipping_info, "shipped_at", "shipping_company");
        const order = find(body.order_id, "authorised", "updated");
        const [amount, left] = [halalasOf(body.total_amount), order.total - order.canceled];
        demand(amount > 0 && amount <= left, "Invalid capture amount");
        Object.assign(order, { captured: amount, status: amount === left ? "fully_captured" : "partially_captured" });
        return { capture_id: randomUUID(), status: order.status };
      },
      "POST /orders/:id/cancel"(body, id) {
        const order = find(id, "authorised");
        const amount = halalasOf(body.total_amount);
        demand(amount > 0 && amount <= order.total, "Invalid cancel amount");
        Object.assign(order, { canceled: amount, status: amount === order.total ? "canceled" : "updated" });
        return { cancel_id: randomUUID() };
      },
      "POST /payments/simplified-refund/:id"(body, id) {
        demandFields(body, "comment");
        const order = find(id, "fully_captured", "partially_captured", "partially_refunded");
        const refunded = order.refunded + halalasOf(body.total_amount);
        demand(refunded > order.refunded && refunded <= order.captured, "Invalid refund amount");
        Object.assign(order, {
          refunded,
          status: refunded === order.captured ? "fully_refunded" : "partially_refunded",
        });
        return { refund_id: randomUUID(), status: order.status };
      },
    },
  });

  return {
    ...standIn,
    environment: {
      TAMARA_URL: standIn.origin,
      TAMARA_API_TOKEN: API_TOKEN,
      TAMARA_NOTIFICATION_TOKEN: NOTIFICATION_TOKEN,
    },
    find,
    /** `expires_in_minutes` counts only where Tamara has enabled it. */
    account,
    reset() {
      standIn.reset();
      Object.assign(account, usual);
    },
    /** The phones that it turns down. */
    ineligible,
    pay: choices.Pay,
    decline: choices.Decline,
    /** Approves whatever the order's state, like a payer who finished in the last second. */
    charge(id, { amount = find(id).total } = {}) {
      Object.assign(find(id), { status: "approved", total: amount });
    },
    /** The halalas that the payer is bound to pay. */
    kept(id) {
      const { status, total, refunded, canceled } = find(id);
      return ["new", "declined", "expired"].includes(status) ? 0 : total - refunded - canceled;
    },
    webhook: (id, type = "order_approved", key = NOTIFICATION_TOKEN) => ({
      headers: { authorization: `Bearer ${tamaraToken({ key })}` },
      body: { order_id: id, event_type: type, data: [] },
    }),
  };
}
