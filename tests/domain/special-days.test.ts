import { beforeEach, expect, test } from "vitest";
import { adjustSlot, isSameDayPaused, pauseSameDay } from "~/domain/delivery/day-plan.server";
import { slotsOn } from "~/domain/delivery/schedule";
import { loadSchedule } from "~/domain/delivery/schedule.server";
import { STORES } from "~/domain/workflows/editing/stores.server";
import { setUpChecklist } from "~/domain/workflows/set-up-checklist.server";
import { setClock, withFreshDatabase } from "../support/database";
import { makeCustomer, makeOrder, makePlaces, must, pickupChoices, rowsOf, update } from "../support/factories";

withFreshDatabase();

const DAY = "2027-02-14";
const store = STORES["special-days"];
let places: object;

beforeEach(async () => {
  setClock("2027-02-10T09:00:00Z");
  places = await makePlaces();
});

const entry = (kind, peakCapacity = null, isOwn = false, day = DAY) => ({
  day,
  kind,
  peakCapacity,
  onlyAt: isOwn ? { cityId: places.cityId, branchId: null } : null,
});
const slot = () => ({ slotId: places.citySlotId, day: DAY });

async function inForce() {
  const [dated] = slotsOn(await loadSchedule({ cityId: places.cityId }), DAY, 0);
  return dated && [dated.capacity, dated.capacitySource];
}

test("a capacity comes from the day's own change, the place's peak, the general peak or the week, in that order", async () => {
  expect(await inForce()).toEqual([40, "weekly"]);
  must(await adjustSlot(slot(), { capacity: 40 }));
  must(await store.save(entry("peak", 100)));
  expect(await inForce()).toEqual([100, "peak"]);
  const own = must(await store.save(entry("peak", null, true)));
  expect(await inForce()).toEqual([100, "peak"]);
  must(await store.save(entry("peak", 150, true), own));
  expect(await inForce()).toEqual([150, "ownPeak"]);
  must(await adjustSlot(slot(), { capacity: 60 }));
  expect(await inForce()).toEqual([60, "day"]);
  must(await store.save(entry("closed")));
  expect(await inForce()).toBeUndefined();
});

test("a second entry for a day, and a day that has passed, are refused", async () => {
  must(await store.save(entry("peak", 100)));
  expect((await store.save(entry("peak", 120))).code).toBe("dayRepeated");
  expect((await store.save(entry("closed", null, false, "2027-02-09"))).code).toBe("dayPassed");
});

test("the owner is asked about a peak that lowers a slot or is overridden, and about closing a day with orders", async () => {
  expect([await store.question(entry("peak", 100)), await store.question(entry("closed"))]).toEqual([
    undefined,
    undefined,
  ]);
  expect(await store.question(entry("peak", 10))).toMatchObject({
    code: "peakLowers",
    details: { max: 40, available: 10 },
  });
  must(await adjustSlot(slot(), { capacity: 60 }));
  expect(await store.question(entry("peak", 100))).toMatchObject({ code: "peakOverridden" });

  await makeOrder(await makeCustomer(), pickupChoices(places, DAY));
  expect(await store.question(entry("closed"))).toMatchObject({ code: "dayHasOrders", details: { howMany: 1 } });
  expect(await store.question(entry("closed", null, true))).toBeUndefined();
});

test("a pause is not among the closed days, and cannot be made one", async () => {
  await pauseSameDay(true);
  const [{ id, day }] = await rowsOf("specialDays");
  expect([(await store.page(1, "")).rows, await store.find(id)]).toEqual([[], undefined]);
  expect((await store.save(entry("closed", null, false, day), id)).code).toBe("notFound");
  expect(await isSameDayPaused()).toBe(true);
});

test("the checklist wants a slot in a city that shoppers see", async () => {
  const hasSlot = async () => (await setUpChecklist()).find(({ step }) => step === "slots").isDone;
  expect(await hasSlot()).toBe(true);
  await update("cities", places.cityId, { hidden: 1 });
  expect(await hasSlot()).toBe(false);
});
