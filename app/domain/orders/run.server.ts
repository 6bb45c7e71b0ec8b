import type * as z from "zod/mini";
import { db } from "~/.server/platform/db/database";
import { findBranch } from "~/domain/delivery/places.server";
import type { Upload } from "~/domain/media/posted-file";
import type { Result } from "~/domain/shared/result";
import { done, refuse } from "~/domain/shared/result";
import { addDays, dayOf, instantAt } from "~/domain/shared/time";
import type { StaffMember } from "~/domain/staff/staff";
import { storeShopPicture } from "~/domain/uploads/store-upload.server";
import { keepForOrder } from "~/domain/uploads/uploads.server";
import { changeStatus } from "./change-status.server";
import { cashByDriver } from "./drivers.server";
import { giftOf } from "./gifts/gifts.server";
import type { OrderRow } from "./lock.server";
import { changeOrder } from "./lock.server";
import { allowedMoves } from "./moves";
import { slipOf } from "./paperwork";
import { receivePayment } from "./payments/mark-paid.server";
import { cashToCollect } from "./payments/payment";
import type { Run, Stop } from "./run";
import { inDrivingOrder } from "./run";
import type { deliveredSchema, failureSchema } from "./schemas";
import { loadStaffOrders } from "./staff-orders.server";
import type { Status } from "./status";
import { STATUS } from "./status";

const ON_A_RUN: Status[] = [STATUS.accepted, STATUS.outForDelivery];

/** A driver's own stops, and what they have done today. */
export async function runOf(driver: StaffMember): Promise<Run> {
  const own = await db()
    .selectFrom("orders")
    .select("id")
    .where("driverId", "=", driver.id)
    .where("status", "in", ON_A_RUN)
    .execute();
  const orders = await loadStaffOrders(own.map(({ id }) => id));
  const stops = orders.flatMap((order): Stop[] => {
    const slip = slipOf(order);
    const mayLeave =
      order.status === STATUS.outForDelivery
        ? order.paymentStatus !== "refunded"
        : allowedMoves(order).includes("dispatch");
    return slip
      ? [{ ...slip, isGift: order.gift !== undefined, isAnonymous: order.gift?.anonymous ?? false, mayLeave }]
      : [];
  });
  const events = await db()
    .selectFrom("orderEvents")
    .select(["orderId", "status", "at"])
    .where(
      "orderId",
      "in",
      db()
        .selectFrom("orders")
        .select("id")
        .where("day", ">=", addDays(dayOf(new Date()), -7)),
    )
    .where("staffId", "=", driver.id)
    .where("kind", "=", "status")
    .where((event) => event("status", "=", STATUS.delivered).or("details", "is not", null))
    .where("at", ">=", instantAt(dayOf(new Date()), 0).toISOString())
    .orderBy("id")
    .execute();
  return {
    stops: inDrivingOrder(stops, await findBranch(orders[0]?.fulfillingBranchId)),
    finished: events.map(({ orderId: id, status, at }) => ({ id, at, isDelivered: status === STATUS.delivered })),
    cash: (await cashByDriver()).get(driver.id) ?? 0,
  };
}

/** Runs a change on one of the driver's own stops, which is on the road by then. To anyone else the order does not exist. */
function atStop(orderId: number, driver: StaffMember, change: (order: OrderRow) => Promise<Result>): Promise<Result> {
  return changeOrder(orderId, async (order): Promise<Result> => {
    if (order.driverId !== driver.id || !ON_A_RUN.includes(order.status)) return refuse("notYourStop");
    if (order.paymentStatus === "refunded") return refuse("stopOnHold");
    if (order.status === STATUS.accepted) {
      if (!allowedMoves({ ...order, gift: await giftOf(orderId) }).includes("dispatch")) return refuse("stopOnHold");
      const left = await changeStatus(orderId, STATUS.outForDelivery, driver);
      if (!left.ok) return left;
    }
    return change({ ...order, status: STATUS.outForDelivery });
  }).then((result) => (!result.ok && result.code === "notFound" ? refuse("notYourStop") : result));
}

/** Tells the buyer that it is on its way. */
export const startStop = (orderId: number, driver: StaffMember): Promise<Result> =>
  atStop(orderId, driver, async () => done);

export async function deliverStop(
  orderId: number,
  { takenBy, cash, isCashMissing }: z.output<typeof deliveredSchema>,
  photo: Upload | undefined,
  driver: StaffMember,
): Promise<Result> {
  const own = await db()
    .selectFrom("orders")
    .select("customerId")
    .where("id", "=", orderId)
    .where("driverId", "=", driver.id)
    .executeTakeFirst();
  const stored = own && photo && (await storeShopPicture(own.customerId, photo));
  if (stored?.ok === false) return { ...stored, field: "photo" };
  return atStop(orderId, driver, async (order) => {
    const amount = cashToCollect(order);
    if (amount !== cash) return refuse("dueChanged", { details: { amount } });
    if (amount > 0 && !isCashMissing)
      await receivePayment(order, { method: "cash", amount, heldBy: driver.id }, driver);
    if (stored) {
      await db().updateTable("orders").set({ proofId: stored.value.id }).where("id", "=", orderId).execute();
      await keepForOrder([stored.value.id]);
    }
    return changeStatus(orderId, STATUS.delivered, driver, { note: takenBy });
  });
}

/** The order goes back to the board, for staff to give a new time or address. */
export function failStop(
  orderId: number,
  { reason, note }: z.output<typeof failureSchema>,
  driver: StaffMember,
): Promise<Result> {
  return changeOrder(orderId, async (order) => {
    const isOwn = order.driverId === driver.id && order.status === STATUS.outForDelivery;
    // One that is on hold is brought back in the same way.
    const started = isOwn ? done : await startStop(orderId, driver);
    if (!started.ok) return started;
    await db().updateTable("orders").set({ driverId: null }).where("id", "=", orderId).execute();
    return changeStatus(orderId, STATUS.accepted, driver, { reason, note });
  });
}
