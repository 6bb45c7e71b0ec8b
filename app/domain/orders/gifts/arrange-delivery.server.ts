import { db } from "~/.server/platform/db/database";
import { instant } from "~/.server/platform/db/values";
import type { PostalInput } from "~/domain/addresses/address";
import { firstOpenSlot, type Schedule, type SlotChoice, withinSurcharge } from "~/domain/delivery/schedule";
import { loadSchedule } from "~/domain/delivery/schedule.server";
import { done, type Result, refuse } from "~/domain/shared/result";
import { fingerprint } from "~/domain/shared/secrets.server";
import { instantAt } from "~/domain/shared/time";
import { moveOrder, replaceAddress, slotOf } from "../change-delivery.server";
import { changeStatus } from "../change-status.server";
import { recordEvent } from "../history.server";
import { changeOrder, type OrderRow } from "../lock.server";
import { notify } from "../notify.server";
import { type Actor, isBeforeDispatch, STATUS } from "../status";
import type { Gift } from "./gift";
import { giftOf, isAddressLocked } from "./gifts.server";

// Routes find the order by the recipient's token or by the buyer's session, and say here which of them is acting.

export type Party = "recipient" | "buyer";

const actorOf = (party: Party): Actor => (party === "buyer" ? "customer" : party);

function whileUndispatched(orderId: number, change: (order: OrderRow, gift: Gift) => Promise<Result>): Promise<Result> {
  return changeOrder(orderId, async (order) => {
    const gift = await giftOf(orderId);
    if (!gift) return refuse("notFound");
    return isBeforeDispatch(order.status) ? change(order, gift) : refuse("statusChanged");
  });
}

/** The recipient may give or replace the address, from the browser that `device` names. The buyer may only supply one while there is none. */
export async function giveAddress(
  orderId: number,
  givenBy: Party,
  input: PostalInput,
  device?: string,
): Promise<Result> {
  let wasAwaited = false;
  const given = await whileUndispatched(orderId, async (order, gift) => {
    wasAwaited = gift.addressDueAt !== null;
    if (givenBy === "buyer" && !wasAwaited) return refuse("addressAlreadyGiven");
    if (await isAddressLocked(order, device)) return refuse("addressLocked");
    if (device)
      await db()
        .updateTable("gifts")
        .set({ deviceHash: fingerprint(device) })
        .where("orderId", "=", orderId)
        .execute();
    // The driver calls the recipient, never a number that could be an anonymous buyer's.
    const address = givenBy === "buyer" ? { ...input, phone: gift.phone } : input;
    return replaceAddress(order, givenBy, address, actorOf(givenBy));
  });
  // On its own, so that the address stays even if a rival takes the last place in the next slot.
  if (given.ok && wasAwaited) await whileUndispatched(orderId, rescheduleIfMissed);
  return given;
}

/** A gift whose time came while it had no address takes the next open slot, so that it is not promised for the past. */
async function rescheduleIfMissed(order: OrderRow): Promise<Result> {
  const schedule = await paidForSchedule(order);
  const isMissed = schedule.now >= instantAt(order.day, order.starts);
  const next = isMissed && firstOpenSlot(schedule, order.preparationMinutes);
  // With no room anywhere it stays where it is, and the board shows it as late.
  return next ? moveOrder(order, schedule, next, "shop") : done;
}

/** The slots that a gift could move to, and the one that it has. */
export async function scheduleOfOrder(
  orderId: number,
): Promise<{ schedule: Schedule; preparationMinutes: number; current: SlotChoice }> {
  const order = await db().selectFrom("orders").selectAll().where("id", "=", orderId).executeTakeFirstOrThrow();
  return {
    schedule: await paidForSchedule(order),
    preparationMinutes: order.preparationMinutes,
    current: slotOf(order),
  };
}

const paidForSchedule = async (order: OrderRow): Promise<Schedule> =>
  withinSurcharge(await loadSchedule(order), order.surcharge);

/** The recipient may move the gift until dispatch; the buyer, once its address is overdue. */
export function moveToSlot(orderId: number, party: Party, choice: SlotChoice): Promise<Result> {
  return whileUndispatched(orderId, async (order, gift) => {
    if (party === "buyer" && !gift.isOverdue) return refuse("statusChanged");
    return moveOrder(order, await paidForSchedule(order), choice, actorOf(party));
  });
}

/** Work on an accepted gift has begun, and the buyer holds the link too. So from then on it is for staff to decide. */
export function declineGift(orderId: number): Promise<Result> {
  return whileUndispatched(orderId, async (order, gift) => {
    if (order.status === STATUS.pending) return changeStatus(orderId, STATUS.cancelled, "recipient");
    if (gift.declineAskedAt) return done;
    await db().updateTable("gifts").set({ declineAskedAt: instant() }).where("orderId", "=", orderId).execute();
    await recordEvent(order, "declineAsked", "recipient");
    await notify(orderId, "declineAsked");
    return done;
  });
}
