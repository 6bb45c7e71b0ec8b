import pLimit from "p-limit";
import { db, transaction } from "~/.server/platform/db/database";
import { instant } from "~/.server/platform/db/values";
import { changeStatus } from "../change-status.server";
import { lockOrder } from "../lock.server";
import { STATUS } from "../status";
import { confirmAttempts } from "./confirm.server";

const AT_ONCE = 10;
/** How long an order is kept past its deadline while its gateway cannot say whether it was paid. */
const GRACE_MINUTES = 15;

/** Cancels the orders whose time to pay has run out, which releases what they held. One with a receipt waits for staff. */
export async function lapseUnpaidOrders(): Promise<void> {
  const due = await db()
    .selectFrom("orders")
    .select("id")
    .where("payBy", "<=", instant())
    .where("receiptId", "is", null)
    .execute();
  const limit = pLimit(AT_ONCE);
  await Promise.all(due.map(({ id }) => limit(lapse, id)));
}

async function lapse(orderId: number): Promise<void> {
  const isCertain = await confirmAttempts(orderId);
  await transaction(async () => {
    const { payBy, receiptId } = (await lockOrder(orderId)) ?? {};
    const isOverdue = payBy && !receiptId && payBy <= instant(isCertain ? 0 : -GRACE_MINUTES);
    if (isOverdue) await changeStatus(orderId, STATUS.cancelled, "deadline");
  });
}
