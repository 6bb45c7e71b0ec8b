import { db, transaction } from "~/.server/platform/db/database";
import { groupBy } from "~/domain/shared/batches";
import type { Halalas } from "~/domain/shared/money";
import type { Result } from "~/domain/shared/result";
import { done, refuse } from "~/domain/shared/result";
import { audit } from "~/domain/staff/audit.server";
import type { StaffMember } from "~/domain/staff/staff";
import { ownBranches, worksFor } from "~/domain/staff/staff";
import { listStaff } from "~/domain/staff/staff.server";
import { changeStatus } from "./change-status.server";
import { recordEvent } from "./history.server";
import { changeOrder } from "./lock.server";
import type { SeenOrder } from "./moves";
import { totalOf } from "./payments/payment";
import { atBranches } from "./staff-orders.server";
import { OPEN_STATUSES, STATUS } from "./status";

export interface Driver {
  id: number;
  name: string;
  /** Their open orders. */
  orderIds: number[];
  /** What they have collected and not handed in. */
  cash: Halalas;
}

/** The drivers who share a branch with this member. */
export async function driversFor(member: StaffMember): Promise<(StaffMember & { suspended: boolean })[]> {
  const sharesBranch = (driver: StaffMember): boolean =>
    ownBranches(driver)?.some((id) => worksFor(member, id)) ?? true;
  return (await listStaff()).filter((other) => other.role === "driver" && sharesBranch(other));
}

export async function cashByDriver(): Promise<Map<number | null, Halalas>> {
  const rows = await db()
    .selectFrom("orderPayments")
    .select(["heldBy", "amount"])
    .where("heldBy", "is not", null)
    .execute();
  return new Map([...groupBy(rows, ({ heldBy }) => heldBy)].map(([id, held]) => [id, totalOf(held)]));
}

/** Someone who no longer drives stays listed while they have orders or cash. */
export async function listDrivers(member: StaffMember): Promise<Driver[]> {
  const cash = await cashByDriver();
  const open = await db()
    .selectFrom("orders")
    .select(["id", "driverId"])
    .where("driverId", "is not", null)
    .where("status", "in", OPEN_STATUSES)
    .where((order) => atBranches(order, ownBranches(member)))
    .orderBy("id")
    .execute();
  const own = new Set((await driversFor(member)).map(({ id }) => id));
  return (await listStaff())
    .filter(({ id, role }) => own.has(id) || role !== "driver")
    .map(({ id, name, role, suspended }) => ({
      id,
      name,
      isDriving: role === "driver" && !suspended,
      cash: cash.get(id) ?? 0,
      orderIds: open.filter(({ driverId }) => driverId === id).map((order) => order.id),
    }))
    .filter((driver) => driver.isDriving || driver.cash > 0 || driver.orderIds.length > 0);
}

/** Puts an order on a driver's run, accepting it if need be. With null it is taken off. */
export function assignDriver(seen: SeenOrder, driverId: number | null, by: StaffMember): Promise<Result> {
  return changeOrder(seen.id, async (order): Promise<Result> => {
    if (order.status !== seen.status || !OPEN_STATUSES.includes(order.status)) return refuse("orderMoved");
    if (order.deliveryType === "pickup") return refuse("pickupHasNoDriver");
    const driver = (await driversFor(by)).find(({ id, suspended }) => id === driverId && !suspended);
    if (driverId !== null && !(driver && worksFor(driver, order.fulfillingBranchId))) return refuse("driverElsewhere");
    if (order.driverId === driverId) return done;
    const mustAccept = driver !== undefined && order.status === STATUS.pending;
    const accepted = mustAccept ? await changeStatus(order.id, STATUS.accepted, by) : done;
    if (!accepted.ok) return refuse("moveNotAllowed");
    await db().updateTable("orders").set({ driverId }).where("id", "=", order.id).execute();
    await recordEvent(
      { id: order.id, status: mustAccept ? STATUS.accepted : order.status },
      "driver",
      by,
      driver && { name: { en: driver.name, ar: driver.name } },
    );
    return done;
  });
}

/** Staff take a driver's cash. `cash` is what their page showed, and so what they counted. */
export function receiveDriverCash(
  { driverId, cash }: { driverId: number; cash: Halalas },
  by: StaffMember,
): Promise<Result> {
  return transaction(async () => {
    const driver = (await listDrivers(by)).find(({ id }) => id === driverId);
    const handed = await db()
      .updateTable("orderPayments")
      .set({ heldBy: null })
      .where("heldBy", "=", driverId)
      .returning("amount")
      .execute();
    if (!driver || cash === 0 || totalOf(handed) !== cash) return refuse("cashChanged");
    await audit(by, "orders", { action: "cashReceived", subject: driver.name, amount: cash });
    return done;
  });
}
