import { randomUUID } from "node:crypto";
import { db, transaction } from "~/.server/platform/db/database";
import { instant } from "~/.server/platform/db/values";
import { consumeRateLimit } from "~/domain/rate-limits/rate-limits.server";
import type { Halalas } from "~/domain/shared/money";
import type { GatewayMethod } from "~/domain/shared/payment-methods";
import { ok, type Result, refuse } from "~/domain/shared/result";
import { isSecret, newSecret } from "~/domain/shared/secrets.server";
import { localizePath } from "~/i18n/paths";
import { lockOrder, type OrderRow } from "../lock.server";
import { billFor } from "./bill.server";
import { confirmAttempts } from "./confirm.server";
import { MINUTES_AT_GATEWAY } from "./deadline";
import { gatewayFor, ifGatewayAnswers } from "./gateways.server";
import { awaitedAtGateway, isAwaited, payments } from "./ledger.server";
import { returnPath } from "./payment";

interface Awaiting {
  order: OrderRow;
  method: GatewayMethod;
  amount: Halalas;
  expiresAt: string;
}

type Started = Result<
  string,
  "nothingToPay" | "paymentUnknown" | "gatewayUnavailable" | "notEligible" | "tooManyTries"
>;

export async function orderIdOfPayToken(token: string): Promise<number | undefined> {
  if (!isSecret(token)) return undefined;
  return (await db().selectFrom("orders").select("id").where("payToken", "=", token).executeTakeFirst())?.id;
}

/** The gateway's page at which an order can be paid: the one that is open, or else a new one. */
export async function startPayment(orderId: number, origin: string, isOnPhone = false): Promise<Started> {
  if (!(await awaitingGateway(orderId))) return refuse("nothingToPay");
  const allowed = await consumeRateLimit("paymentPerOrder", orderId);
  if (!allowed.ok) return allowed;
  // They may have paid already, and closed the window.
  const isCertain = await confirmAttempts(orderId);

  const awaiting = await awaitingGateway(orderId);
  if (!awaiting) return refuse("nothingToPay");
  if (!isCertain) return refuse("paymentUnknown");
  const open = await payments()
    .where("orderId", "=", orderId)
    .where("method", "=", awaiting.method)
    .where("amount", "=", awaiting.amount)
    .where("state", "=", "open")
    .where("expiresAt", ">", instant())
    .executeTakeFirst();
  return open ? ok(open.url) : openPage(awaiting, origin, isOnPhone);
}

async function awaitingGateway(orderId: number): Promise<Awaiting | undefined> {
  const order = await db().selectFrom("orders").selectAll().where("id", "=", orderId).executeTakeFirstOrThrow();
  const awaited = awaitedAtGateway(order);
  // A link can be open for days, and its gateway's page is watched every minute.
  const [expiresAt = ""] = [order.payBy ?? [], order.linkAmount === null ? [] : instant(MINUTES_AT_GATEWAY)]
    .flat()
    .sort();
  return awaited && expiresAt > instant() ? { order, ...awaited, expiresAt } : undefined;
}

async function openPage(
  { order, method, amount, expiresAt }: Awaiting,
  origin: string,
  isOnPhone: boolean,
): Promise<Started> {
  const returnToken = newSecret();
  const bill = {
    ...(await billFor(order)),
    total: amount,
    reference: randomUUID(),
    isOnPhone,
    expiresAt,
    returnUrl: origin + localizePath(order.locale, returnPath(returnToken)),
  };
  const page = await ifGatewayAnswers(() => gatewayFor(method).open(bill));
  if (!page) return refuse("gatewayUnavailable");
  if (page === "turnedDown") return refuse("notEligible", { field: "paymentMethod" });

  // Nobody learns of the page until it is recorded, so one that a crash leaves behind can never be paid.
  const isStillAwaited = await transaction(async () => {
    const current = await lockOrder(order.id);
    await db()
      .insertInto("payments")
      .values({
        orderId: order.id,
        method,
        amount,
        gatewayId: page.id,
        url: page.url,
        returnToken,
        expiresAt: page.expiresAt ?? expiresAt,
        state: "open",
        startedAt: instant(),
        dueAt: instant(1),
      })
      .execute();
    return current !== undefined && isAwaited({ method, amount }, current);
  });
  return isStillAwaited ? ok(page.url) : refuse("nothingToPay");
}

/** For a page that would offer to pay. True while the gateway cannot say whether the order has been paid already. */
export async function isPaymentUnknown(orderId: number): Promise<boolean> {
  const open = await payments().where("orderId", "=", orderId).where("state", "=", "open").executeTakeFirst();
  if (!open) return false;
  return !(await consumeRateLimit("returnPerPayment", open.id)).ok || !(await confirmAttempts(orderId));
}
