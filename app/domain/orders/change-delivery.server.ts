import { isDeepStrictEqual } from "node:util";
import { db } from "~/.server/platform/db/database";
import type { Schedule, SlotChoice } from "~/domain/delivery/schedule";
import { slotsOn, slotValue } from "~/domain/delivery/schedule";
import { checkSlot } from "~/domain/delivery/schedule.server";
import type { OrderEvent } from "~/domain/messages/audiences";
import { type PostalInput, toPostalAddress } from "../addresses/address";
import { isBeyondReach } from "../delivery/places";
import { findCity } from "../delivery/places.server";
import { type DatedSlot, orderDeadline } from "../delivery/schedule";
import { bookSlot, releaseSlot } from "../delivery/schedule.server";
import { done, type Result, refuse } from "../shared/result";
import { outdatePrintout, recordEvent } from "./history.server";
import type { OrderRow } from "./lock.server";
import { notify } from "./notify.server";
import { paymentDeadline, staffDeadline } from "./payments/deadline";
import type { Author, EventKind } from "./status";

// The caller holds the order's lock, and has decided who may make the change.

/** An address that is `givenBy` the recipient is never shown to the buyer. */
export async function replaceAddress(
  order: OrderRow,
  givenBy: "buyer" | "recipient",
  input: PostalInput,
  by: Author,
): Promise<Result> {
  if (isBeyondReach((await findCity(order.cityId)) ?? {}, input)) return refuse("pointOutsideCity");
  const orderId = order.id;
  const before = await db()
    .deleteFrom("orderAddresses")
    .where("orderId", "=", orderId)
    .returningAll()
    .executeTakeFirst();
  await db()
    .insertInto("orderAddresses")
    .values({ orderId, givenBy, ...toPostalAddress(input) })
    .execute();
  await db().updateTable("gifts").set({ addressDueAt: null, flaggedAt: null }).where("orderId", "=", orderId).execute();
  if (before && isDeepStrictEqual(toPostalAddress(before), toPostalAddress(input))) return done;
  await recordChange(order, "address", before ? "addressChanged" : "addressGiven", by);
  return done;
}

/** Moves an order to a slot that has room, or to the hours that its own slot has now. */
export async function moveOrder(order: OrderRow, schedule: Schedule, choice: SlotChoice, by: Author): Promise<Result> {
  const own = slotsOn(schedule, order.day, order.preparationMinutes).find(({ slotId }) => slotId === order.slotId);
  if (slotValue(choice) === slotValue(order)) {
    if (!own || (own.starts === order.starts && own.ends === order.ends)) return done;
    // It has its place there already, so only the clock can stand in the way.
    return own.state === "tooLate" ? refuse("slotTooLate", { field: "slot" }) : writeSlot(order, own, by);
  }
  const checked = checkSlot(schedule, choice, order.preparationMinutes);
  if (!checked.ok) return checked;

  // The two rows are always locked in the same order, so that two orders swapping slots cannot deadlock.
  const releasesFirst = slotValue(order) < slotValue(choice);
  if (releasesFirst) await releaseSlot(order);
  if (!(await bookSlot(checked.value))) return refuse("slotFull", { field: "slot" });
  if (!releasesFirst) await releaseSlot(order);
  return writeSlot(order, checked.value, by);
}

async function writeSlot(order: OrderRow, slot: DatedSlot, by: Author): Promise<Result> {
  const { slotId, day, starts, ends } = slot;
  const payBy =
    order.payBy && (order.linkAmount === null ? paymentDeadline(order, slot, new Date()) : staffDeadline(slot));
  await db().updateTable("orders").set({ slotId, day, starts, ends, payBy }).where("id", "=", order.id).execute();
  await db()
    .updateTable("gifts")
    .set({ addressDueAt: orderDeadline(slot), flaggedAt: null })
    .where("orderId", "=", order.id)
    .where("addressDueAt", "is not", null)
    .execute();
  await recordChange(order, "slot", "timeChanged", by);
  return done;
}

async function recordChange(order: OrderRow, kind: EventKind, event: OrderEvent, by: Author): Promise<void> {
  await outdatePrintout(order.id);
  await recordEvent(order, kind, by);
  await notify(order.id, event, { by });
}

/** No slot has the id 0. Only a counter sale has none, and that is never open to a move. */
export const slotOf = ({ slotId, day }: Pick<OrderRow, "slotId" | "day">): SlotChoice => ({ slotId: slotId ?? 0, day });
