import { gateways } from "~/.server/platform/adapters/gateways";
import type { WebhookCall } from "~/.server/platform/adapters/gateways/gateway";
import { db, transaction } from "~/.server/platform/db/database";
import { instant } from "~/.server/platform/db/values";
import { consumeRateLimit } from "~/domain/rate-limits/rate-limits.server";
import type { GatewayMethod } from "~/domain/shared/payment-methods";
import { isSecret } from "~/domain/shared/secrets.server";
import { confirmPayment } from "./confirm.server";
import { ifGatewayAnswers } from "./gateways.server";
import { type PaymentRow, payments, reloadPayment } from "./ledger.server";
import type { Outcome, PaymentState } from "./payment";

// Neither a shopper's return nor a webhook is believed. Each only prompts the shop to ask the gateway.

const OUTCOMES: Record<PaymentState, Outcome> = { open: "unpaid", closed: "unpaid", paid: "paid", stray: "returned" };

/** For a shopper who is back from a gateway's page. */
export async function handleReturn(token: string): Promise<{ orderId: number; outcome: Outcome } | undefined> {
  const payment = isSecret(token) && (await payments().where("returnToken", "=", token).executeTakeFirst());
  if (!payment) return undefined;
  const isKnown =
    payment.received > 0 || ((await consumeRateLimit("returnPerPayment", payment.id)).ok && (await askNow(payment)));
  const { orderId, state } = await reloadPayment(payment);
  return { orderId, outcome: isKnown || state === "paid" ? OUTCOMES[state] : "unknown" };
}

/** False when the call is not the gateway's. A payment that is not ours is no fault: the account may have others. */
export async function handleWebhook(method: GatewayMethod, call: WebhookCall): Promise<boolean> {
  const webhook = await gateways()[method]?.readWebhook(call);
  if (!webhook?.id) return webhook !== undefined;
  const payment = await payments().where("method", "=", method).where("gatewayId", "=", webhook.id).executeTakeFirst();
  if (payment) await askNow(payment);
  return true;
}

/** The timed job is told first, so that the check outlives a silent gateway or this process. */
async function askNow(payment: PaymentRow): Promise<boolean> {
  await transaction(() =>
    db().updateTable("payments").set({ dueAt: instant() }).where("id", "=", payment.id).execute(),
  );
  return (await ifGatewayAnswers(() => confirmPayment(payment))) !== undefined;
}
