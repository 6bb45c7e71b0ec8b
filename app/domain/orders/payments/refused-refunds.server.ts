import { db, transaction } from "~/.server/platform/db/database";
import { flag } from "~/.server/platform/db/values";
import type { Halalas } from "~/domain/shared/money";
import type { Result } from "~/domain/shared/result";
import { done, refuse } from "~/domain/shared/result";
import { changeOrder, lockOrder } from "../lock.server";
import { notify } from "../notify.server";
import { notifySurplusRefund } from "./confirm.server";
import type { PaymentRow } from "./ledger.server";
import { owedThrough, payments, schedulePaymentSync } from "./ledger.server";
import { completeGatewayRefunds } from "./refunds.server";

// A gateway can refuse a refund for good. The shop then stops asking, and the owner tries again or pays it by hand.

/** Notes the gateway's reason and tells staff. With null, it notes that nothing is owed any more. */
export function setRefundRefusal({ id, orderId }: PaymentRow, reason: string | null): Promise<void> {
  return transaction(async () => {
    await lockOrder(orderId);
    await db()
      .updateTable("payments")
      .set({ isRefundRefused: flag(reason !== null), failure: reason })
      .where("id", "=", id)
      .execute();
    if (reason !== null) await notify(orderId, "refundRefused");
  });
}

async function refusedRefunds(orderId: number): Promise<{ payment: PaymentRow; owed: Halalas }[]> {
  const refused = await payments().where("orderId", "=", orderId).where("isRefundRefused", "=", 1).execute();
  return Promise.all(refused.map(async (payment) => ({ payment, owed: await owedThrough(payment) })));
}

export async function refusedAmount(orderId: number): Promise<Halalas> {
  return (await refusedRefunds(orderId)).reduce((total, { owed }) => total + owed, 0);
}

/** Counts what the gateway refused as given back. `seenOwed` is the amount that the owner was shown, and has paid. */
export async function recordReturnByHand(orderId: number, seenOwed: Halalas): Promise<Result> {
  const recorded = await changeOrder(orderId, async () => {
    if (seenOwed <= 0 || seenOwed !== (await refusedAmount(orderId))) return refuse("refundChanged");
    for (const { payment, owed } of await refusedRefunds(orderId)) {
      const change = { returned: payment.returned + owed, returnedByHand: payment.returnedByHand + owed };
      await db()
        .updateTable("payments")
        .set({ ...change, isRefundRefused: 0, failure: null })
        .where("id", "=", payment.id)
        .execute();
      await notifySurplusRefund(payment, { ...payment, ...change });
    }
    // Should this process die now, the timed job issues the credit notes.
    await schedulePaymentSync(orderId);
    return done;
  });
  for (const payment of await payments().where("orderId", "=", orderId).execute())
    await completeGatewayRefunds(payment);
  return recorded;
}
