import { db } from "~/.server/platform/db/database";
import type { Halalas } from "~/domain/shared/money";
import type { Result } from "~/domain/shared/result";
import { done, refuse } from "~/domain/shared/result";
import { newSecret } from "~/domain/shared/secrets.server";
import { recordEvent } from "../history.server";
import type { OrderRow } from "../lock.server";
import { changeOrder } from "../lock.server";
import { notify } from "../notify.server";
import type { Author } from "../status";
import { staffDeadline } from "./deadline";
import { connectedMethods, gatewayFor } from "./gateways.server";
import { schedulePaymentSync } from "./ledger.server";
import { checkAgainstDue } from "./mark-paid.server";
import { linkAmountOf } from "./payment";

/** Links are paid by card, so they need that gateway. */
export const canSendLinks = (): boolean => connectedMethods().includes("card");

/** Has a locked order's link ask for this amount, and sends it to the buyer. */
export async function askByLink(order: OrderRow, amount: Halalas, by: Author): Promise<Result> {
  if (!canSendLinks()) return refuse("paymentMethodRequired");
  const { min } = gatewayFor("card").limits;
  if (amount < min) return refuse("belowGatewayMinimum", { field: "amount", details: { amount: min } });
  const isUnpaid = order.paymentStatus === "unpaid";
  await db()
    .updateTable("orders")
    .set({
      linkAmount: amount,
      // An order from before there were tokens has none.
      payToken: order.payToken ?? newSecret(),
      ...(isUnpaid && order.payBy !== null && { paymentMethod: "card", payBy: staffDeadline(order) }),
    })
    .where("id", "=", order.id)
    .execute();
  await schedulePaymentSync(order.id);
  await recordEvent(order, "linkSent", by, { amount });
  await notify(order.id, "paymentAsked");
  return done;
}

export function sendPaymentLink(
  orderId: number,
  { amount, seenDue }: { amount: Halalas; seenDue: Halalas },
  by: Author,
): Promise<Result> {
  return changeOrder(orderId, async (order) => {
    const checked = checkAgainstDue(order, amount, seenDue);
    return checked.ok ? askByLink(order, amount, by) : checked;
  });
}

/** What the link of an order asks for now. It is zero once that is paid, or the order has ended. */
export async function amountOnLink(orderId: number): Promise<Halalas> {
  return linkAmountOf(await db().selectFrom("orders").selectAll().where("id", "=", orderId).executeTakeFirstOrThrow());
}
