import { db } from "~/.server/platform/db/database";
import { instant } from "~/.server/platform/db/values";
import { returnStock } from "../catalog/stock.server";
import { returnCouponUse } from "../coupons/coupons.server";
import { releaseSlot } from "../delivery/schedule.server";
import { done, type Result, refuse } from "../shared/result";
import { anonymizeClosedOrders } from "./anonymize.server";
import { giftOf } from "./gifts/gifts.server";
import { recordEvent } from "./history.server";
import { stockHeldBy } from "./lines.server";
import { changeOrder, type OrderRow } from "./lock.server";
import { refundThroughGateway, schedulePaymentSync } from "./payments/ledger.server";
import { releaseUnusedUploads } from "./retention.server";
import type { EventDetails } from "./status";
import { type Author, CALL_OFFS, canBecome, customerMayCancel, STATUS, type Status } from "./status";

export function changeStatus(
  id: number,
  next: Status,
  by: Author,
  details?: EventDetails & { dueAt?: string },
): Promise<Result<undefined, "notFound" | "statusChanged" | "addressRequired">> {
  return changeOrder(id, async (order) => {
    if (!canBecome(order, next)) return refuse("statusChanged");
    if (next === STATUS.outForDelivery && (await giftOf(id))?.addressDueAt) return refuse("addressRequired");

    await db().updateTable("orders").set({ status: next, payBy: null }).where("id", "=", id).execute();
    await recordEvent({ id, status: next }, "status", by, details);
    // No transition leads into these two a second time, so each order is released once.
    if (CALL_OFFS.includes(next)) {
      await release(order);
      await releaseUnusedUploads(order.customerId);
      await refundThroughGateway(order, by);
    }
    await schedulePaymentSync(id);
    await anonymizeClosedOrders(order.customerId);
    // Its money went back in a gateway's dashboard while it was on the road.
    const isRefundedAlready = order.paymentStatus === "refunded" && CALL_OFFS.includes(next);
    return isRefundedAlready ? changeStatus(id, STATUS.refunded, by) : done;
  });
}

export function cancelOwnOrder(customerId: number, id: number): Promise<Result> {
  return changeOrder(id, async (order) => {
    if (order.customerId !== customerId) return refuse("notFound");
    // Its refund may have gone through before the request was repeated.
    if (order.status === STATUS.cancelled || (order.status === STATUS.refunded && order.releasedAt)) return done;
    const mayCancel = customerMayCancel({ status: order.status, gift: await giftOf(id) });
    return mayCancel ? changeStatus(id, STATUS.cancelled, "customer") : refuse("tooLateToCancel");
  });
}

async function release(order: OrderRow): Promise<void> {
  for (const line of await stockHeldBy(order.id)) await returnStock({ ...line, branchId: order.fulfillingBranchId });
  await releaseSlot(order);
  if (order.couponId !== null) await returnCouponUse(order.couponId);
  await db().updateTable("orders").set({ releasedAt: instant() }).where("id", "=", order.id).execute();
}
