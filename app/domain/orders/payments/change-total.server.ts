import { db } from "~/.server/platform/db/database";
import type { Totals } from "~/domain/cart/totals";
import type { Halalas } from "~/domain/shared/money";
import type { Result } from "~/domain/shared/result";
import { done, refuse } from "~/domain/shared/result";
import type { OrderRow } from "../lock.server";
import type { Author } from "../status";
import { gatewayFor } from "./gateways.server";
import { addRefund, queueGatewayRefunds, refundsOf, schedulePaymentSync, staffIdOf } from "./ledger.server";
import { receivePayment } from "./mark-paid.server";
import { amountDue, leftToRefund, linkAmountOf, owedByHand, totalOf } from "./payment";
import { askByLink, canSendLinks } from "./payment-link.server";

/**
 * Gives a locked order new totals. What was paid above the new total goes back: through its gateway, or else by hand.
 * A higher total is simply due, and its debit note comes with the money.
 */
export async function changeTotal(
  order: OrderRow,
  totals: Totals & { surcharge?: Halalas },
  by: Author,
): Promise<Result> {
  const { id: orderId } = order;
  const refunds = await refundsOf(orderId);
  const refunded = order.paid - leftToRefund({ ...order, refunds });
  if (refunded > 0 && totals.total <= refunded) return refuse("totalBelowRefunded", { details: { amount: refunded } });

  // Money that staff have not given back yet is still the shop's to count.
  const unreturned = owedByHand(refunds);
  for (const { id } of unreturned) await db().deleteFrom("refunds").where("id", "=", id).execute();
  const held = order.paid + totalOf(unreturned);
  const paid = Math.min(held, totals.total);
  const terms = { orderId, staffId: staffIdOf(by), isAdjustment: 1 as const };
  const byHand = await queueGatewayRefunds(held - paid, terms);
  if (byHand > 0) await addRefund({ ...terms, amount: byHand });

  // A link for all that was due goes on asking for all of it. One for a deposit keeps its amount.
  const due = totals.total - paid;
  const linkAmount =
    due === 0 ? null : linkAmountOf(order) > 0 && linkAmountOf(order) === amountDue(order) ? due : order.linkAmount;
  const changed = await db()
    .updateTable("orders")
    .set({ ...totals, paid, linkAmount })
    .where("id", "=", orderId)
    .returningAll()
    .executeTakeFirstOrThrow();
  await schedulePaymentSync(orderId);
  if (changed.total === 0 && changed.paymentStatus === "unpaid")
    await receivePayment(changed, { method: "none", amount: 0 }, by);

  // Whoever paid from afar, or whose recipient must not be asked, gets a link for the difference.
  const isPaidFromAfar =
    order.paymentStatus === "paid" &&
    (order.deliveryType === "gift" || !["cash", "terminal"].includes(order.paymentMethod));
  const wantsLink = due > amountDue(order) && (isPaidFromAfar || linkAmount !== null);
  if (wantsLink && canSendLinks() && due >= gatewayFor("card").limits.min)
    return askByLink(changed, linkAmount ?? due, by);
  return done;
}
