import { type Expression, expressionBuilder, type SqlBool } from "kysely";
import { db, transaction } from "~/.server/db/database";
import type { Tables } from "~/.server/db/tables";
import { instant } from "~/.server/db/values";
import type { NewCartLine } from "../cart/cart";
import { addToCart } from "../cart/write-line.server";
import { setFavorite } from "../favorites/favorites.server";
import { countTry } from "../rate-limits/rate-limits.server";
import { ok, type Result } from "../result";
import { fingerprint, newSecret } from "../secrets.server";

/** What a visitor pressed before they were asked to sign in. */
export type WaitingAction = { kind: "addToCart"; line: NewCartLine } | { kind: "favorite"; productId: number };

const LIFE_MINUTES = 120;

/** Keeps the action, and returns the ticket that the sign-in pages carry in their URL. */
export async function holdAction(
  action: WaitingAction,
  clientAddress: string,
): Promise<Result<string, "tooManyTries">> {
  const allowed = await countTry("waitingActionPerAddress", clientAddress);
  if (!allowed.ok) return allowed;
  const ticket = newSecret();
  const row = { hash: fingerprint(ticket), action: JSON.stringify(action), expiresAt: instant(LIFE_MINUTES) };
  await transaction(() => db().insertInto("waitingActions").values(row).execute());
  return ok(ticket);
}

/**
 * Carries the action out, once, and returns it; or nothing, for a ticket that is spent, expired or unknown.
 * A refusal leaves the ticket unspent.
 */
export function completeAction(ticket: string, customerId: number): Promise<Result<WaitingAction | undefined>> {
  return transaction(async () => {
    const held = await db().deleteFrom("waitingActions").where(isHeldBy(ticket)).returning("action").executeTakeFirst();
    if (!held) return ok(undefined);
    const action: WaitingAction = JSON.parse(held.action);
    const result =
      action.kind === "addToCart"
        ? await addToCart(customerId, action.line)
        : await setFavorite(customerId, action.productId, true);
    return result.ok ? ok(action) : result;
  });
}

/** What was chosen for an Add to cart that has not been carried out. */
export async function waitingLine(ticket: string): Promise<NewCartLine | undefined> {
  const held = await db().selectFrom("waitingActions").select("action").where(isHeldBy(ticket)).executeTakeFirst();
  const action: WaitingAction | undefined = held && JSON.parse(held.action);
  return action?.kind === "addToCart" ? action.line : undefined;
}

function isHeldBy(ticket: string): Expression<SqlBool> {
  const row = expressionBuilder<Tables, "waitingActions">();
  return row("hash", "=", fingerprint(ticket)).and("expiresAt", ">", instant());
}

export async function sweepWaitingActions(): Promise<void> {
  await transaction(() => db().deleteFrom("waitingActions").where("expiresAt", "<=", instant()).execute());
}
