import { db, transaction } from "~/.server/platform/db/database";
import { instant } from "~/.server/platform/db/values";
import { returnStock } from "~/domain/catalog/stock.server";
import { findBranch } from "~/domain/delivery/places.server";
import { withinSurcharge } from "~/domain/delivery/schedule";
import { forStaff, type Schedule, type SlotChoice } from "../delivery/schedule";
import { loadSchedule } from "../delivery/schedule.server";
import type { Upload } from "../media/posted-file";
import { done, type Result, refuse } from "../shared/result";
import type { StaffMember } from "../staff/staff";
import { storeShopPicture } from "../uploads/store-upload.server";
import { keepForOrder, releaseFromOrder } from "../uploads/uploads.server";
import { moveOrder, slotOf } from "./change-delivery.server";
import { changeStatus } from "./change-status.server";
import { giftOf } from "./gifts/gifts.server";
import { recordEvent } from "./history.server";
import { changeStock, stockHeldBy } from "./lines.server";
import { changeOrder, type OrderRow } from "./lock.server";
import { allowedMoves, MOVES, type Move, type SeenOrder, UNDO_SECONDS } from "./moves";
import { notify } from "./notify.server";
import { markPaid } from "./payments/mark-paid.server";
import { mayMarkPaid } from "./staff-order";
import { CALL_OFFS, isBeforeDispatch, OPEN_STATUSES } from "./status";

/** Of two people who act on what they both saw, the second is refused. */
export function makeMove(seen: SeenOrder, move: Move, by: StaffMember): Promise<Result> {
  return changeOrder(seen.id, async (order) => {
    if (order.status !== seen.status) return refuse("orderMoved");
    if (move === "dispatch" && order.deliveryType === "pickup") return refuse("pickupHasNoDriver");
    const isAllowed = allowedMoves({ ...order, gift: await giftOf(order.id) }).includes(move);
    if (!isAllowed) return refuse("moveNotAllowed");
    return changeStatus(
      order.id,
      MOVES[move],
      by,
      CALL_OFFS.includes(MOVES[move]) ? {} : { dueAt: instant(UNDO_SECONDS / 60) },
    );
  });
}

/** `method` is the one that staff were shown. A transfer can still come after its buyer has chosen another way. */
export function confirmPaid(orderId: number, by: StaffMember, method?: string): Promise<Result> {
  return changeOrder(orderId, async (order) => {
    if (method !== undefined && method !== order.paymentMethod) {
      if (method !== "bank_transfer" || order.paymentStatus !== "unpaid") return refuse("orderMoved");
      await db().updateTable("orders").set({ paymentMethod: method }).where("id", "=", orderId).execute();
      return markPaid(orderId, by);
    }
    const isCashForNothing = order.paymentMethod === "cash" && order.paymentStatus === "unpaid" && !mayMarkPaid(order);
    return isCashForNothing ? refuse("orderMoved") : markPaid(orderId, by);
  });
}

/** Goes on with a gift whose recipient asked to decline it. */
export function keepDeclinedGift(orderId: number, by: StaffMember): Promise<Result> {
  return whileOpen(orderId, async (order) => {
    if (!(await giftOf(orderId))?.declineAskedAt) return refuse("orderMoved");
    await db().updateTable("gifts").set({ declineAskedAt: null }).where("orderId", "=", orderId).execute();
    await recordEvent(order, "declineSettled", by);
    return done;
  });
}

/** From now on, a change of time or address marks these orders' sheets as out of date. */
export async function notePrinted(orderIds: number[]): Promise<void> {
  if (orderIds.length === 0) return;
  await transaction(() =>
    db().updateTable("orders").set({ printout: "current" }).where("id", "in", orderIds).execute(),
  );
}

export function whileOpen(orderId: number, change: (order: OrderRow) => Promise<Result>): Promise<Result> {
  return changeOrder(orderId, async (order) =>
    OPEN_STATUSES.includes(order.status) ? change(order) : refuse("statusChanged"),
  );
}

/** The slots that staff could move an order to, and the one that it has. */
export async function slotsForStaff(orderId: number): Promise<{ schedule: Schedule; current: SlotChoice }> {
  const { slotId, day, ...place } = await db()
    .selectFrom("orders")
    .select(["cityId", "branchId", "zoneId", "slotId", "day"])
    .where("id", "=", orderId)
    .executeTakeFirstOrThrow();
  // Staff decide where it fits, and a move changes no price.
  return { schedule: withinSurcharge(forStaff(await loadSchedule(place)), Infinity), current: slotOf({ slotId, day }) };
}

export function setSlot(orderId: number, choice: SlotChoice, by: StaffMember): Promise<Result> {
  return whileOpen(orderId, async (order) => moveOrder(order, forStaff(await loadSchedule(order)), choice, by));
}

/** Puts a photo of the finished arrangement on the order, in place of any earlier one. Its buyer can then see it. */
export async function attachPhoto(
  { id, buyer }: { id: number; buyer: { id: number } },
  upload: Upload | undefined,
  by: StaffMember,
): Promise<Result> {
  if (!upload) return refuse("pictureRequired", { field: "photo" });
  const stored = await storeShopPicture(buyer.id, upload);
  if (!stored.ok) return { ...stored, field: "photo" };

  return changeOrder(id, async (order) => {
    // It has been stripped for a deleted account, and nothing would strip it again.
    if (order.buyerName === null) return refuse("statusChanged");
    await db().updateTable("orders").set({ photoId: stored.value.id }).where("id", "=", id).execute();
    await keepForOrder([stored.value.id]);
    await releaseFromOrder(order.photoId);
    await recordEvent(order, "photo", by);
    return done;
  });
}

export function addNote(orderId: number, note: string, by: StaffMember): Promise<Result> {
  return changeOrder(orderId, async (order) => {
    await recordEvent(order, "note", by, { note });
    return done;
  });
}

/** Hands an order that has not left to another branch, with its stock. A pickup stays where its buyer was told to come. */
export function moveToBranch(orderId: number, branchId: number, by: StaffMember): Promise<Result> {
  return changeOrder(orderId, async (order) => {
    const branch = await findBranch(branchId);
    if (!branch || order.deliveryType === "pickup") return refuse("invalidChoice", { field: "branchId" });
    if (!isBeforeDispatch(order.status)) return refuse("orderMoved");
    if (order.fulfillingBranchId === branchId) return done;
    for (const line of await stockHeldBy(orderId)) {
      await returnStock({ ...line, branchId: order.fulfillingBranchId });
      const taken = await changeStock([line], branchId);
      if (!taken.ok) return taken;
    }
    await db()
      .updateTable("orders")
      .set({ fulfillingBranchId: branchId, driverId: null })
      .where("id", "=", orderId)
      .execute();
    await recordEvent(order, "branch", by, { name: branch.name });
    await notify(orderId, "movedToBranch");
    return done;
  });
}
