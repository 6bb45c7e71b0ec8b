import { beforeEach, expect, test } from "vitest";
import { findProduct } from "~/domain/catalog/products.server";
import { evaluateCheckout } from "~/domain/checkout/checkout.server";
import { deliveryPromise } from "~/domain/delivery/promise.server";
import { firstOpenSlot, offerSlots, parseBookableDay, slotsOn } from "~/domain/delivery/schedule";
import { loadSchedule } from "~/domain/delivery/schedule.server";
import { saveSettings } from "~/domain/settings/settings.server";
import { dayOf } from "~/domain/shared/time";
import { setClock, withFreshDatabase } from "../support/database";
import {
  deliveryChoices,
  fillCart,
  HOUR,
  insert,
  makeCustomer,
  makeOrder,
  makePlaces,
  makeProduct,
} from "../support/factories";

withFreshDatabase();

const SUNDAY = "2027-02-14";
let places: { cityId: number; branchId: number; citySlotId: number };
const inCity = () => loadSchedule({ cityId: places.cityId });
const firstDay = async (preparation = 0) => firstOpenSlot(await inCity(), preparation)?.day;
const capacities = async (schedule, day) => slotsOn(await schedule, day, 0).map(({ capacity }) => capacity);

beforeEach(async () => {
  setClock("2027-02-14T06:00:00Z");
  places = await makePlaces();
});

test("today is Riyadh's, whatever the server's clock says", async () => {
  setClock("2027-02-13T21:30:00Z");
  expect(dayOf(new Date())).toBe(SUNDAY);
  expect(slotsOn(await inCity(), "2027-02-13", 0)).toEqual([]);
  expect(await firstDay()).toBe(SUNDAY);
});

test("a slot closes on the minute of its cut-off", async () => {
  setClock("2027-02-14T12:59:59Z");
  expect(await firstDay()).toBe(SUNDAY);
  setClock("2027-02-14T13:00:00Z");
  expect(await firstDay()).toBe("2027-02-15");
});

test("goods that take long to make skip the slots that they would miss", async () => {
  expect([await firstDay(8 * HOUR), await firstDay(9 * HOUR), await firstDay(48 * HOUR)]).toEqual([
    SUNDAY,
    "2027-02-15",
    "2027-02-16",
  ]);
});

test("a slot runs only on its weekdays", async () => {
  await insert("slots", {
    cityId: places.cityId,
    weekdays: "012346",
    starts: 600,
    ends: 780,
    cutoff: 480,
    capacity: 5,
  });
  expect(await capacities(inCity(), "2027-02-18")).toEqual([5, 40]);
  expect(await capacities(inCity(), "2027-02-19")).toEqual([40]);
});

test("days run to sixty ahead", async () => {
  expect(await capacities(inCity(), "2027-04-15")).toEqual([40]);
  expect(await capacities(inCity(), "2027-04-16")).toEqual([]);
  expect(parseBookableDay("٢٠٢٧-٠٤-١٥", new Date())).toEqual({ value: "2027-04-15" });
  expect(parseBookableDay("2027-04-16", new Date())).toEqual({ problem: "dayOutOfRange" });
});

test("a closed day applies everywhere, or only to the place that it names", async () => {
  await insert("specialDays", { day: SUNDAY, kind: "closed" });
  await insert("specialDays", { day: "2027-02-15", kind: "closed", branchId: places.branchId });
  expect(await firstDay()).toBe("2027-02-15");
  expect(offerSlots(await loadSchedule(places), 0, {}).nearDays.slice(0, 2)).toEqual(["2027-02-16", "2027-02-17"]);
});

test("a place's peak capacity outranks the shop's, and one slot's own outranks both", async () => {
  await insert("specialDays", { day: SUNDAY, kind: "peak", capacity: 100 });
  await insert("specialDays", { day: SUNDAY, kind: "peak", capacity: 150, cityId: places.cityId });
  expect([await capacities(inCity(), SUNDAY), await capacities(loadSchedule(places), SUNDAY)]).toEqual([[150], [100]]);
  await insert("slotDays", { slotId: places.citySlotId, day: SUNDAY, capacity: 0 });
  expect(slotsOn(await inCity(), SUNDAY, 0)).toMatchObject([{ capacity: 0, state: "full" }]);
});

test("cash can be turned off on peak days", async () => {
  const sara = await makeCustomer();
  await fillCart(sara, await makeProduct());
  await insert("specialDays", { day: SUNDAY, kind: "peak" });
  const paymentOn = async (day) => (await evaluateCheckout(sara.id, await deliveryChoices(sara, places, day))).payment;
  expect((await paymentOn(SUNDAY)).ok).toBe(true);
  await saveSettings({ cashOnPeakDays: false });
  expect([(await paymentOn(SUNDAY)).code, (await paymentOn("2027-02-15")).ok]).toEqual(["noCashOnPeakDay", true]);
});

test("a product promises only a slot that has room, and nothing when sold out", async () => {
  await insert("specialDays", { day: SUNDAY, kind: "peak", capacity: 1 });
  const earliest = async (id) => (await deliveryPromise(places.cityId))(await findProduct(id)).earliest;
  const roses = await makeProduct();
  expect(await earliest(roses)).toEqual({ day: SUNDAY, starts: 1080, ends: 1260, orderBy: 960 });

  const sara = await makeCustomer();
  await makeOrder(sara, await deliveryChoices(sara, places, SUNDAY));
  expect((await earliest(roses)).day).toBe("2027-02-15");
  expect(await earliest(await makeProduct({ stock: 0 }))).toBeNull();
});
