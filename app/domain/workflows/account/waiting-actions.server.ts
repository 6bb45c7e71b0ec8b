import { type Expression, expressionBuilder, type SqlBool } from "kysely";
import { db, transaction } from "~/.server/platform/db/database";
import type { Tables } from "~/.server/platform/db/tables";
import { instant } from "~/.server/platform/db/values";
import type { NewCartLine } from "~/domain/cart/cart";
import { addForBuyNow, addToCart } from "~/domain/cart/write-line.server";
import { setFavorite } from "~/domain/favorites/favorites.server";
import { consumeRateLimit } from "~/domain/rate-limits/rate-limits.server";
import type { FormValues } from "~/domain/shared/fields";
import { ok, type Result } from "~/domain/shared/result";
import { fingerprint, newSecret } from "~/domain/shared/secrets.server";

/** What a visitor pressed before they were asked to sign in. */
export type WaitingAction =
  { kind: "addToCart" | "buyNow"; line: NewCartLine } | { kind: "favorite"; productId: number };

type Kept = WaitingAction | { kind: "draft"; values: FormValues };

export const WAITING_MINUTES = 120;

/** Keeps the action, and returns the ticket that the sign-in pages carry in their URL. */
export function saveWaitingAction(
  action: WaitingAction,
  clientAddress: string,
): Promise<Result<string, "tooManyTries">> {
  return keep(action, clientAddress);
}

/** Keeps what was typed in a form whose page is being left, and returns its ticket. */
export function saveFormDraft(values: FormValues, clientAddress: string): Promise<Result<string, "tooManyTries">> {
  return keep({ kind: "draft", values }, clientAddress);
}

export async function findFormDraft(ticket: string): Promise<FormValues | undefined> {
  const kept = await find(ticket);
  return kept?.kind === "draft" ? kept.values : undefined;
}

async function keep(kept: Kept, clientAddress: string): Promise<Result<string, "tooManyTries">> {
  const allowed = await consumeRateLimit("waitingActionPerAddress", clientAddress);
  if (!allowed.ok) return allowed;
  const ticket = newSecret();
  const row = { hash: fingerprint(ticket), action: JSON.stringify(kept), expiresAt: instant(WAITING_MINUTES) };
  await transaction(() => db().insertInto("waitingActions").values(row).execute());
  return ok(ticket);
}

async function find(ticket: string): Promise<Kept | undefined> {
  const saved = await db()
    .selectFrom("waitingActions")
    .select("action")
    .where(matchesTicket(ticket))
    .executeTakeFirst();
  return saved && JSON.parse(saved.action);
}

/**
 * Carries the action out, once, and returns it; or nothing, for a ticket that is spent, expired or unknown.
 * A refusal leaves the ticket unspent.
 */
export function completeAction(ticket: string, customerId: number): Promise<Result<WaitingAction | undefined>> {
  return transaction(async () => {
    const saved = await db()
      .deleteFrom("waitingActions")
      .where(matchesTicket(ticket))
      .returning("action")
      .executeTakeFirst();
    const action: Kept | undefined = saved && JSON.parse(saved.action);
    if (!action || action.kind === "draft") return ok(undefined);
    const result =
      action.kind === "favorite"
        ? await setFavorite(customerId, action.productId, true)
        : await (action.kind === "buyNow" ? addForBuyNow : addToCart)(customerId, action.line);
    return result.ok ? ok(action) : result;
  });
}

/** What was chosen for an Add to cart that has not been carried out. */
export async function waitingLine(ticket: string): Promise<NewCartLine | undefined> {
  const kept = await find(ticket);
  return kept && "line" in kept ? kept.line : undefined;
}

function matchesTicket(ticket: string): Expression<SqlBool> {
  const row = expressionBuilder<Tables, "waitingActions">();
  return row("hash", "=", fingerprint(ticket)).and("expiresAt", ">", instant());
}

export async function sweepWaitingActions(): Promise<void> {
  await transaction(() => db().deleteFrom("waitingActions").where("expiresAt", "<=", instant()).execute());
}
