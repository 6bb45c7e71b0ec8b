import { db } from "~/.server/platform/db/database";
import type { Result } from "~/domain/shared/result";
import { done, refuse } from "~/domain/shared/result";
import { newSecret } from "~/domain/shared/secrets.server";
import { outdatePrintout, recordEvent } from "./history.server";
import { changeOrder } from "./lock.server";
import { STATUS } from "./status";

/** The buyer's change to their cards, until the florist accepts the order. A line that is not named keeps its own. */
export function changeMessages(
  customerId: number,
  orderId: number,
  messages: Map<number, string | undefined>,
): Promise<Result> {
  return changeOrder(orderId, async (order) => {
    if (order.customerId !== customerId) return refuse("notFound");
    if (order.status !== STATUS.pending) return refuse("messageTooLate");
    const lines = await db()
      .selectFrom("orderLines")
      .select(["id", "message", "giftToken"])
      .where("orderId", "=", orderId)
      .execute();
    const changed = lines.filter(({ id, message }) => messages.has(id) && (messages.get(id) ?? null) !== message);
    if (changed.length === 0) return done;

    for (const { id, giftToken } of changed)
      await db()
        .updateTable("orderLines")
        .set({ message: messages.get(id) ?? null, giftToken: giftToken ?? newSecret() })
        .where("id", "=", id)
        .execute();
    await outdatePrintout(orderId);
    await recordEvent(order, "message", "customer");
    return done;
  });
}
