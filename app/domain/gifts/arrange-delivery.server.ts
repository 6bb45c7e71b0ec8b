import { db, transaction } from "~/.server/db/database";
import { toPostalAddress } from "../addresses/address";
import { orderDeadline, type Schedule, type SlotChoice } from "../delivery/schedule";
import { bookSlot, checkSlot, loadSchedule, releaseSlot } from "../delivery/schedule.server";
import { changeStatus, lockOrder, type OrderRow } from "../orders/change-status.server";
import { isBeforeDispatch, STATUS } from "../orders/status";
import { transferDeadline } from "../payments/transfer";
import { done, type Result, refuse } from "../result";
import type { Gift } from "./gift";
import { giftOf } from "./gifts.server";

// Routes find the order by the recipient's token or by the buyer's session, and say here which of them is acting.

export type Party = "recipient" | "buyer";

type AddressInput = Parameters<typeof toPostalAddress>[0];

function whileUndispatched(orderId: number, change: (order: OrderRow, gift: Gift) => Promise<Result>): Promise<Result> {
  return transaction(async () => {
    const order = await lockOrder(orderId);
    const gift = await giftOf(orderId);
    if (!order || !gift) return refuse("notFound");
    return isBeforeDispatch(order.status) ? change(order, gift) : refuse("statusChanged");
  });
}

/** The recipient may give or replace the address. The buyer may only supply one while there is none. */
export function giveAddress(orderId: number, givenBy: Party, input: AddressInput): Promise<Result> {
  return whileUndispatched(orderId, async (_order, gift) => {
    if (givenBy === "buyer" && gift.addressDueAt === null) return refuse("addressAlreadyGiven");
    // The driver calls the recipient, never a number that could be an anonymous buyer's.
    const address = toPostalAddress(givenBy === "buyer" ? { ...input, phone: gift.phone } : input);
    await db().deleteFrom("orderAddresses").where("orderId", "=", orderId).execute();
    await db()
      .insertInto("orderAddresses")
      .values({ orderId, givenBy, ...address })
      .execute();
    await db()
      .updateTable("gifts")
      .set({ addressDueAt: null, flaggedAt: null })
      .where("orderId", "=", orderId)
      .execute();
    return done;
  });
}

/** The slots that a gift could move to, and the one that it has. */
export async function scheduleOfOrder(
  orderId: number,
): Promise<{ schedule: Schedule; preparationMinutes: number; current: SlotChoice }> {
  const { cityId, preparationMinutes, slotId, day } = await db()
    .selectFrom("orders")
    .select(["cityId", "preparationMinutes", "slotId", "day"])
    .where("id", "=", orderId)
    .executeTakeFirstOrThrow();
  return { schedule: await loadSchedule({ cityId }), preparationMinutes, current: { slotId, day } };
}

/** The recipient may move the gift until dispatch; the buyer, once its address is overdue. */
export function moveToSlot(orderId: number, party: Party, choice: SlotChoice): Promise<Result> {
  return whileUndispatched(orderId, async (order, gift) => {
    if (party === "buyer" && !gift.isOverdue) return refuse("statusChanged");
    if (choice.slotId === order.slotId && choice.day === order.day) return done;
    const checked = checkSlot(await loadSchedule(order), choice, order.preparationMinutes);
    if (!checked.ok) return checked;
    const slot = checked.value;

    // The two rows are always locked in the same order, so that two gifts swapping slots cannot deadlock.
    const releasesFirst = `${order.day}/${order.slotId}` < `${slot.day}/${slot.slotId}`;
    if (releasesFirst) await releaseSlot(order);
    if (!(await bookSlot(slot))) return refuse("slotFull", { field: "slot" });
    if (!releasesFirst) await releaseSlot(order);

    const { slotId, day, starts, ends } = slot;
    const payBy = order.payBy && transferDeadline(order.placedAt, slot, order.receiptId !== null);
    await db().updateTable("orders").set({ slotId, day, starts, ends, payBy }).where("id", "=", orderId).execute();
    const addressDueAt = gift.addressDueAt && orderDeadline(slot);
    await db().updateTable("gifts").set({ addressDueAt, flaggedAt: null }).where("orderId", "=", orderId).execute();
    return done;
  });
}

export function declineGift(orderId: number): Promise<Result> {
  return whileUndispatched(orderId, () => changeStatus(orderId, STATUS.cancelled, "recipient"));
}
