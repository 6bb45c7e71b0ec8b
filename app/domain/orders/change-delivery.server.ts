import { db } from "~/.server/platform/db/database";
import { type PostalInput, toPostalAddress } from "../addresses/address";
import { isBeyondReach } from "../delivery/places";
import { findCity } from "../delivery/places.server";
import { type DatedSlot, orderDeadline } from "../delivery/schedule";
import { bookSlot, releaseSlot } from "../delivery/schedule.server";
import { done, type Result, refuse } from "../shared/result";
import { recordEvent } from "./history.server";
import type { OrderRow } from "./lock.server";
import { paymentDeadline } from "./payments/deadline";
import type { Author } from "./status";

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
  await db().deleteFrom("orderAddresses").where("orderId", "=", orderId).execute();
  await db()
    .insertInto("orderAddresses")
    .values({ orderId, givenBy, ...toPostalAddress(input) })
    .execute();
  await db().updateTable("gifts").set({ addressDueAt: null, flaggedAt: null }).where("orderId", "=", orderId).execute();
  await recordEvent(order, "address", by);
  return done;
}

export async function replaceSlot(order: OrderRow, slot: DatedSlot, by: Author): Promise<Result> {
  // The two rows are always locked in the same order, so that two orders swapping slots cannot deadlock.
  const releasesFirst = `${order.day}/${order.slotId}` < `${slot.day}/${slot.slotId}`;
  if (releasesFirst) await releaseSlot(order);
  if (!(await bookSlot(slot))) return refuse("slotFull", { field: "slot" });
  if (!releasesFirst) await releaseSlot(order);

  const { slotId, day, starts, ends } = slot;
  const payBy = order.payBy && paymentDeadline(order, slot, new Date());
  await db().updateTable("orders").set({ slotId, day, starts, ends, payBy }).where("id", "=", order.id).execute();
  await db()
    .updateTable("gifts")
    .set({ addressDueAt: orderDeadline(slot), flaggedAt: null })
    .where("orderId", "=", order.id)
    .where("addressDueAt", "is not", null)
    .execute();
  await recordEvent(order, "slot", by);
  return done;
}
