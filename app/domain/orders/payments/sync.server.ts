import type { Expression, ExpressionBuilder, SqlBool } from "kysely";
import { GatewayError } from "~/.server/platform/adapters/gateways/client";
import type { PaidReport } from "~/.server/platform/adapters/gateways/gateway";
import { db, transaction } from "~/.server/platform/db/database";
import type { Tables } from "~/.server/platform/db/tables";
import { instant } from "~/.server/platform/db/values";
import { logger } from "~/.server/platform/logger";
import type { OrderRow } from "../lock.server";
import { STATUS } from "../status";
import { confirmPayment, recordMoney } from "./confirm.server";
import { gatewayFor } from "./gateways.server";
import { isAwaited, owedThrough, type PaymentRow, payments, reloadPayment } from "./ledger.server";
import { setRefundRefusal } from "./refused-refunds.server";

const AT_ONCE = 10;
/** Longer than a sync takes. It is kept after a failure, so that a call that timed out can land before the next. */
const CLAIM_MINUTES = 2;
const LONGEST_WAIT_MINUTES = 60;
/** A payer who was at their bank's page when ours expired can still finish. */
const AFTERMATH_MINUTES = 15;
/** An attempt that brought no money is not asked about for longer than this. */
const GIVE_UP_MINUTES = 7 * 24 * 60;

/**
 * Syncs each payment that is due: read the gateway, then send whatever is still missing there. Nothing
 * records what was sent, only what should be true, so a sync that is cut short anywhere is simply run again.
 */
export async function syncPayments(): Promise<void> {
  const due = await payments().where(isFreeAndDue).clearOrderBy().orderBy("dueAt").limit(AT_ONCE).execute();
  const results = await Promise.allSettled(due.map(syncPayment));
  const faults = results.flatMap((result) => (result.status === "rejected" ? result.reason : []));
  if (faults.length > 0) throw new AggregateError(faults, "Some payments were not synced, and will be again");
}

function isFreeAndDue(row: ExpressionBuilder<Tables, "payments">): Expression<SqlBool> {
  const now = instant();
  return row("dueAt", "<=", now).and(row("claimedUntil", "is", null).or("claimedUntil", "<=", now));
}

async function syncPayment(due: PaymentRow): Promise<void> {
  const claimed = await claim(due);
  if (!claimed) return;
  try {
    await release(claimed, await reconcile(claimed));
  } catch (error) {
    if (!(error instanceof GatewayError)) throw error;
    const { id, orderId, tries } = claimed;
    logger.warn({ orderId, tries, reason: error.message }, "Work on a payment failed, and will be tried again");
    if (isAbandoned(claimed)) return release(claimed, null);
    await transaction(() =>
      db().updateTable("payments").set({ failure: error.message }).where("id", "=", id).execute(),
    );
  }
}

/** Putting the payment off until its next try keeps other processes away, and is the retry should this one die. */
function claim({ id, tries }: PaymentRow): Promise<PaymentRow | undefined> {
  const wait = Math.min(CLAIM_MINUTES * 2 ** tries, LONGEST_WAIT_MINUTES);
  return transaction(() =>
    db()
      .updateTable("payments")
      .set({ tries: tries + 1, dueAt: instant(wait), claimedUntil: instant(CLAIM_MINUTES) })
      .where("id", "=", id)
      .where(isFreeAndDue)
      .returningAll()
      .executeTakeFirst(),
  );
}

async function release({ id, dueAt, claimedUntil }: PaymentRow, next: string | null): Promise<void> {
  await transaction(async () => {
    const ours = db().updateTable("payments").where("id", "=", id).where("claimedUntil", "=", claimedUntil);
    // One that was scheduled again during its sync stays due.
    await ours.set({ dueAt: next }).where("dueAt", "=", dueAt).execute();
    await ours.set({ failure: null }).where("isRefundRefused", "=", 0).execute();
    await ours.set({ claimedUntil: null, tries: 0 }).execute();
  });
}

/** Returns when to look again. */
async function reconcile(claimed: PaymentRow): Promise<string | null> {
  const report = await confirmPayment(claimed);
  const order = await db().selectFrom("orders").selectAll().where("id", "=", claimed.orderId).executeTakeFirstOrThrow();
  if (report.status === "paid") await captureOrRefund(claimed, order, report);

  const lastLook = new Date(Date.parse(claimed.expiresAt) + AFTERMATH_MINUTES * 60_000).toISOString();
  const isRecent = instant() < lastLook;
  if (report.status !== "waiting") return isRecent ? lastLook : null;
  if (!isAwaited(claimed, order)) await gatewayFor(claimed.method).withdraw?.(claimed.gatewayId);
  return isAbandoned(claimed) ? null : instant(isRecent ? 1 : LONGEST_WAIT_MINUTES);
}

async function captureOrRefund(claimed: PaymentRow, order: OrderRow, report: PaidReport): Promise<void> {
  const gateway = gatewayFor(claimed.method);
  const payment = await reloadPayment(claimed);
  const held = payment.received - payment.returned;
  const owed = await owedThrough(payment);
  const hasLeftShop = order.status === STATUS.outForDelivery || order.status === STATUS.delivered;

  const mustCapture = !report.isCaptured && hasLeftShop && owed < held;
  if (mustCapture) await gateway.capture?.(payment.gatewayId, held);
  const latest = { ...report, isCaptured: report.isCaptured || mustCapture };
  if (payment.isRefundRefused) return owed > 0 ? undefined : setRefundRefusal(payment, null);
  // Money that is only promised is cancelled whole. A part of it waits for the capture.
  if (owed <= 0 || (!latest.isCaptured && owed < held)) return;

  // After a stall, another process may be about to send the same refund.
  if (instant(CLAIM_MINUTES / 2) > String(claimed.claimedUntil)) throw new GatewayError("The sync took too long");
  try {
    await gateway.refund(payment.gatewayId, owed, latest);
  } catch (error) {
    if (error instanceof GatewayError && error.isFinal) return setRefundRefusal(payment, error.reason ?? error.message);
    throw error;
  }
  await recordMoney(payment, { ...latest, returned: payment.returned - payment.returnedByHand + owed });
}

function isAbandoned({ received, expiresAt }: PaymentRow): boolean {
  return received === 0 && expiresAt < instant(-GIVE_UP_MINUTES);
}
