import { canSendBy } from "~/.server/platform/adapters/messages";
import { db, transaction } from "~/.server/platform/db/database";
import { instant } from "~/.server/platform/db/values";
import { findCustomerRecord } from "~/domain/customers/look-up.server";
import { isInvitationHour } from "~/domain/messages/hours";
import { enqueue } from "~/domain/messages/outbox.server";
import type { Order } from "~/domain/orders/order";
import { STATUS } from "~/domain/orders/status";
import { getSettings } from "~/domain/settings/settings.server";
import { isMobile } from "~/domain/shared/phone";
import { newShortSecret } from "~/domain/shared/secrets.server";
import { addDays, dayOf, MINUTES_PER_DAY } from "~/domain/shared/time";
import { reviewPath } from "./review";
import { awaitsReview } from "./write-review.server";

/** Long enough for a wrong tap to be undone, and for the recipient to have said thank you. */
const WAIT_MINUTES = 3 * 60;

/** Turning reviews on does not write to buyers of older orders. */
const RECENT_DAYS = 7;
const AT_ONCE = 200;

/** Whether this call made it. */
async function addLink(orderId: number): Promise<boolean> {
  const link = db().insertInto("reviewLinks").values({ orderId, token: newShortSecret() });
  return (
    (await link
      .onConflict((conflict) => conflict.doNothing())
      .returning("orderId")
      .executeTakeFirst()) !== undefined
  );
}

/** Asks the buyer of each delivered order, once. */
export async function askForReviews(): Promise<void> {
  const now = new Date();
  if (!isInvitationHour(now) || !(await getSettings()).asksForReviews) return;

  const orders = await db()
    .selectFrom("orders")
    .select(["orders.id", "customerId"])
    .where("day", ">=", addDays(dayOf(now), -RECENT_DAYS))
    .where("status", "=", STATUS.delivered)
    .where(({ not, exists, selectFrom }) =>
      not(exists(selectFrom("reviewLinks").select("orderId").whereRef("orderId", "=", "orders.id"))),
    )
    .where(({ exists, selectFrom }) =>
      exists(
        selectFrom("orderEvents")
          .select("orderId")
          .whereRef("orderId", "=", "orders.id")
          .where("kind", "=", "status")
          .where("orderEvents.status", "=", STATUS.delivered)
          .where("at", "<=", instant(-WAIT_MINUTES)),
      ),
    )
    .limit(AT_ONCE)
    .execute();

  for (const { id: orderId, customerId } of orders) {
    await transaction(async () => {
      const customer = await findCustomerRecord(customerId);
      if (!(await addLink(orderId)) || !customer) return;
      const channel = canSendBy("sms") && isMobile(customer.phone) ? "sms" : "email";
      await enqueue(
        { kind: "reviewRequest", orderId },
        { customerId, channel, expiresAt: instant(2 * MINUTES_PER_DAY) },
      );
    });
  }
}

/** Undefined once there is nothing left to review. */
export async function unansweredReviewPath(orderId: number): Promise<string | undefined> {
  const link = await db().selectFrom("reviewLinks").select("token").where("orderId", "=", orderId).executeTakeFirst();
  return link && (await awaitsReview(orderId)) ? reviewPath(link.token) : undefined;
}

export async function mayReview({ id, status }: Order): Promise<boolean> {
  return status === STATUS.delivered && (await getSettings()).asksForReviews && awaitsReview(id);
}

/** For a buyer who starts from their order's page. They are then not asked. */
export async function startReview(order: Order): Promise<string | undefined> {
  if (await mayReview(order)) await transaction(() => addLink(order.id));
  return unansweredReviewPath(order.id);
}
