import { beforeEach, expect, test } from "vitest";
import { findOutstanding } from "~/domain/orders/board.server";
import { assignDriver, receiveDriverCash } from "~/domain/orders/drivers.server";
import { loadOrder } from "~/domain/orders/load-orders.server";
import { updateOf } from "~/domain/orders/order-update";
import { deliverStop, failStop, runOf } from "~/domain/orders/run.server";
import { moveToBranch } from "~/domain/orders/staff-actions.server";
import { flagsOf } from "~/domain/orders/staff-order";
import { findStaffOrder } from "~/domain/orders/staff-orders.server";
import { STATUS } from "~/domain/orders/status";
import { withFreshDatabase } from "../support/database";
import { inDays, insert, makePlaces, makeProduct, makeStaff, must, rowOf } from "../support/factories";
import { asUpload, plainPicture } from "../support/files";
import { enter, entryFor, lineOf } from "../support/staff-orders";

withFreshDatabase();

/** The first branch is at 18.2, 42.5, and a hundredth of a degree is about a kilometre. */
const north = (kilometres) => ({ latitude: 18.2 + kilometres / 111, longitude: 42.5 });

let places: object;
let owner: object;
let driver: object;

async function stop(kilometres, values = {}) {
  const id = await enter(
    entryFor(places, [await lineOf(await makeProduct())], {
      location: kilometres && north(kilometres),
      ...values,
    }),
    owner,
  );
  must(await assignDriver(await rowOf("orders", id), driver.id, owner));
  return id;
}
beforeEach(async () => {
  [places, owner] = [await makePlaces(), await makeStaff()];
  driver = await makeStaff("driver", { branchIds: String(places.branchId) });
});

test("a run goes slot by slot, and always on to the nearest stop", async () => {
  const [later, unpinned, far, near, middle] = [
    await stop(1, { slot: { slotId: places.citySlotId, day: inDays(3) } }),
    await stop(undefined),
    await stop(7),
    await stop(2),
    await stop(-5),
  ];
  expect((await runOf(driver)).stops.map(({ id }) => id)).toEqual([near, far, middle, unpinned, later]);
});

test("a driver collects cash, which is handed in once, at the amount that was counted", async () => {
  const [id, unpaid] = [await stop(1), await stop(2)];
  expect((await deliverStop(id, { cash: 1 }, undefined, driver)).code).toBe("dueChanged");
  must(await deliverStop(id, { cash: 12_500, takenBy: "Her brother" }, asUpload(await plainPicture()), driver));
  must(await deliverStop(unpaid, { cash: 12_500, isCashMissing: true }, undefined, driver));
  expect(await runOf(driver)).toMatchObject({ stops: [], cash: 12_500, finished: [{ id }, { id: unpaid }] });
  expect((await findOutstanding(new Date())).flagged.cashDue).toEqual([unpaid]);
  const { proofId } = await findStaffOrder(id);
  expect([typeof proofId, JSON.stringify(await loadOrder(id)).match(new RegExp(`${proofId}|brother`))]).toEqual([
    "string",
    null,
  ]);

  const handIn = async (cash) => (await receiveDriverCash({ driverId: driver.id, cash }, owner)).code;
  expect([await handIn(5000), await handIn(12_500), await handIn(12_500), (await runOf(driver)).cash]).toEqual([
    "cashChanged",
    undefined,
    "cashChanged",
    0,
  ]);
});

test("a driver gives a failed stop back to the board with its reason, and the buyer is told", async () => {
  const id = await stop(1);
  must(await failStop(id, { reason: "nobodyHome" }, driver));
  const order = await findStaffOrder(id);
  expect([order.status, order.driver, order.events.at(-1).details.reason, updateOf(order)]).toEqual([
    STATUS.accepted,
    undefined,
    "nobodyHome",
    "attemptFailed",
  ]);
  expect(await runOf(driver)).toMatchObject({ stops: [], finished: [{ id, isDelivered: false }] });
  const undelivered = async () => (await findOutstanding(new Date())).flagged.undelivered;
  expect([await undelivered(), flagsOf(order, new Date())]).toEqual([[id], expect.arrayContaining(["undelivered"])]);
  must(await assignDriver(order, driver.id, owner));
  expect(await undelivered()).toEqual([]);
  must(await assignDriver(order, null, owner));
  const second = await insert("branches", { ...(await rowOf("branches", places.branchId)), id: undefined });
  must(await moveToBranch(id, second.id, owner));
  expect((await assignDriver(order, driver.id, owner)).code).toBe("driverElsewhere");
});
