import { beforeEach, describe, expect, test } from "vitest";
import { findAddress, saveAddress } from "~/domain/addresses/addresses.server";
import { branchCounts } from "~/domain/catalog/branch-stock.server";
import { countByBranch, stopCountingByBranch } from "~/domain/catalog/count-by-branch.server";
import { countStock } from "~/domain/catalog/stock.server";
import { loadPageState } from "~/domain/checkout/page-state.server";
import { findCity } from "~/domain/delivery/places.server";
import { offerSlots } from "~/domain/delivery/schedule";
import { loadSchedule } from "~/domain/delivery/schedule.server";
import { findZone, listDistricts } from "~/domain/delivery/zones.server";
import { changeStatus } from "~/domain/orders/change-status.server";
import { giveAddress, moveToSlot } from "~/domain/orders/gifts/arrange-delivery.server";
import { markPaid } from "~/domain/orders/payments/mark-paid.server";
import { amountDue } from "~/domain/orders/payments/payment";
import { setAddress } from "~/domain/orders/set-address.server";
import { moveToBranch } from "~/domain/orders/staff-actions.server";
import { findStaffOrder } from "~/domain/orders/staff-orders.server";
import { STATUS } from "~/domain/orders/status";
import { saveSettings } from "~/domain/settings/settings.server";
import { zoneForm } from "~/domain/workflows/editing/delivery-forms";
import { schemaOf } from "~/domain/workflows/editing/form";
import { STORES } from "~/domain/workflows/editing/stores.server";
import { salesBetween } from "~/domain/workflows/reports/sales.server";
import { setClock, withFreshDatabase } from "../support/database";
import {
  BANK,
  deliveryChoices,
  giftChoices,
  HOUR,
  inDays,
  insert,
  makeAddress,
  makeCustomer,
  makeOrder,
  makePlaces,
  makeProduct,
  makeStaff,
  must,
  rowOf,
  update,
  variantOf,
} from "../support/factories";
import { edit, enter, entryFor, lineOf } from "../support/staff-orders";

withFreshDatabase();

/** The first branch is at 18.2, 42.5, and a hundredth of a degree is about a kilometre. */
const north = (kilometres) => ({ latitude: 18.2 + kilometres / 111, longitude: 42.5 });

let places: object;
let second: number;
let zones: object;
let sara: object;
let owner: object;

const saveZone = (values, id?) =>
  STORES.zones.save(
    schemaOf(zoneForm).parse({ nameEn: "Zone", nameAr: "نطاق", cityId: String(places.cityId), ...values }),
    id,
  );
const districtId = async (name) => (await listDistricts()).find((district) => district.name.en === name).id;
const zoneAt = async (where) => (await findZone(await findCity(places.cityId), where)).id;
const toAddress = async (values) => ({
  ...(await deliveryChoices(sara, places)),
  destination: { deliveryType: "address", addressId: await makeAddress(sara, places.cityId, values) },
});

beforeEach(async () => {
  [places, sara, owner] = [await makePlaces(), await makeCustomer(), await makeStaff()];
  await saveSettings({ openUnpaidOrders: null, bank: BANK });
  second = (
    await insert("branches", {
      ...(await rowOf("branches", places.branchId)),
      id: undefined,
      nameEn: "Second",
      ...north(30),
    })
  ).id;
  const around = { branchId: String(places.branchId) };
  zones = {
    wide: must(await saveZone({ ...around, radiusKm: "12", deliveryFee: "20" })),
    near: must(await saveZone({ ...around, radiusKm: "4", deliveryFee: "10", districts: "Centre | الوسط" })),
    hills: must(
      await saveZone({
        branchId: String(second),
        deliveryFee: "60",
        minimum: "150",
        districts: "Al Soudah | السودة\nالحبلة",
      }),
    ),
  };
});

test("a pin decides, by the smallest circle or the district that the map names, and else the chosen district", async () => {
  const [centre, soudah] = [await districtId("Centre"), await districtId("Al Soudah")];
  const cases = [
    [{ ...north(3), districtId: soudah }, zones.near],
    [north(5), zones.wide],
    [{ ...north(20), districtId: centre }, null],
    [{ ...north(20), mapName: "شارع الملك، حي السوده، أبها" }, zones.hills],
    [{ ...north(20), mapName: "Al-Soudah District, Abha" }, zones.hills],
    [{ ...north(20), mapName: "Al Soudah Road, Abha" }, null],
    [{ districtId: centre }, zones.near],
    [{}, null],
  ];
  for (const [where, zone] of cases) expect(await zoneAt(where), JSON.stringify(where)).toBe(zone);
});

test.each(["Al Olaya | العليا\nAl Malqa | الملقا", "العليا، Al Olaya\r\n\r\n الملقا\tAl Malqa \nAl Malqa;الملقا"])(
  "districts are read as people paste them: %j",
  async (districts) => {
    const id = must(await saveZone({ deliveryFee: "5", districts }));
    expect((await STORES.zones.find(id)).districts).toEqual([
      { en: "Al Olaya", ar: "العليا" },
      { en: "Al Malqa", ar: "الملقا" },
    ]);
  },
);

test("a district that moves to another zone takes its addresses along", async () => {
  const addressId = await makeAddress(sara, places.cityId, { districtId: await districtId("Al Soudah") });
  const id = must(await saveZone({ deliveryFee: "5", districts: "حي السودة" }));
  expect(await zoneAt(await findAddress(sara.id, addressId))).toBe(id);
});

test("an address with no pin must name a district where the page asked for one", async () => {
  const address = { cityId: places.cityId, phone: sara.phone, description: "A door", mustChooseDistrict: true };
  expect((await saveAddress(sara.id, address)).code).toBe("districtRequired");
  expect(
    (
      await saveAddress(sara.id, {
        ...address,
        cityId: (await makePlaces()).cityId,
        districtId: await districtId("Centre"),
      })
    ).code,
  ).toBe("districtElsewhere");
  for (const more of [{ districtId: "other" }, north(1), { mustChooseDistrict: false }])
    must(await saveAddress(sara.id, { ...address, ...more }));
});

test("checkout offers pickup only at a branch that has a slot", async () => {
  const offered = async () => {
    const { branches, deliveryTypes } = await loadPageState(sara, {});
    return [branches.map(({ id }) => id), deliveryTypes.includes("pickup")];
  };
  expect(await offered()).toEqual([[places.branchId], true]);
  await update("slots", places.branchSlotId, { hidden: 1 });
  expect(await offered()).toEqual([[], false]);
});

test("an order takes its zone's fee, minimum and branch", async () => {
  const choices = await toAddress({ districtId: await districtId("Al Soudah") });
  await expect(makeOrder(sara, choices)).rejects.toThrow("belowZoneMinimum");
  const order = await findStaffOrder(await makeOrder(sara, choices, await makeProduct({ price: 5000 })));
  expect(order).toMatchObject({
    zoneId: zones.hills,
    fulfillingBranchId: second,
    totals: { deliveryFee: 6000 },
    address: { mapName: "السودة (Al Soudah)" },
  });
});

test("a zone with slots of its own has no other, and a surcharge is charged even when delivery is free", async () => {
  const midnight = await insert("slots", {
    cityId: places.cityId,
    zoneId: zones.near,
    weekdays: "0123456",
    starts: 23 * HOUR,
    ends: 24 * HOUR,
    cutoff: 20 * HOUR,
    capacity: 5,
    surcharge: 4000,
  });
  const choices = await toAddress(north(1));
  await expect(makeOrder(sara, choices)).rejects.toThrow("slotClosed");
  const id = await makeOrder(
    sara,
    { ...choices, slot: { slotId: midnight.id, day: inDays(2) } },
    await makeProduct({ price: 30_000 }),
  );
  expect(await rowOf("orders", id)).toMatchObject({ deliveryFee: 4000, total: 44_000 });
  expect((await loadSchedule({ cityId: places.cityId, zoneId: zones.wide })).slots.map((slot) => slot.id)).toEqual([
    places.citySlotId,
  ]);
});

test("a gift's later address changes nothing that was paid, and cannot take a dearer slot", async () => {
  const express = await insert("slots", {
    ...(await rowOf("slots", places.citySlotId)),
    id: undefined,
    surcharge: 3000,
  });
  const id = await makeOrder(sara, giftChoices(places));
  must(await markPaid(id));
  must(await giveAddress(id, "recipient", { phone: sara.phone, description: "A door", ...north(1) }));
  must(
    await setAddress(
      id,
      { phone: sara.phone, description: "Another", districtId: await districtId("Al Soudah") },
      owner,
    ),
  );
  expect((await moveToSlot(id, "recipient", { slotId: express.id, day: inDays(2) })).code).toBe("slotClosed");
  expect(await rowOf("orders", id)).toMatchObject({ total: 12_500, paid: 12_500, zoneId: null });
});

test("staff who move an address to a dearer zone leave the difference due", async () => {
  const id = await makeOrder(sara, await toAddress(north(1)));
  must(await markPaid(id));
  must(await setAddress(id, { phone: sara.phone, description: "Moved", ...north(8) }, owner));
  expect(amountDue(await rowOf("orders", id))).toBe(1000);
});

describe("stock that is counted by branch", () => {
  let productId: number;
  let variantId: number;
  const names = { stock: "stock", shown: "shown" };
  const counts = async () => [
    (await variantOf(productId)).stock,
    ...(await branchCounts([variantId])).map(({ stock }) => stock),
  ];

  beforeEach(async () => {
    productId = await makeProduct({ price: 20_000 });
    variantId = (await variantOf(productId)).id;
    must(
      await countByBranch(variantId, [
        { branchId: places.branchId, stock: 3, shown: null, names },
        { branchId: second, stock: 1, shown: null, names },
      ]),
    );
  });

  test("is taken from the fulfilling branch, follows a move, and returns there", async () => {
    const id = await enter(entryFor(places, [await lineOf(productId, 2)], { location: north(1) }), owner);
    expect(await counts()).toEqual([2, 1, 1]);
    expect(await moveToBranch(id, second, owner)).toMatchObject({ code: "shortAtBranch", details: { available: 1 } });
    must(await edit(id, owner, ([line]) => [{ ...line, quantity: 1 }]));
    must(await moveToBranch(id, second, owner));
    expect(await counts()).toEqual([3, 3, 0]);
    await expect(
      makeOrder(sara, await toAddress({ districtId: await districtId("Al Soudah") }), productId),
    ).rejects.toThrow("shortAtBranch");
    expect(await salesBetween(inDays(0), inDays(0))).toMatchObject({
      byBranch: [{ id: second, total: 20_000 }],
      bySource: [{ source: "phone", orders: 1 }],
    });
    must(await changeStatus(id, STATUS.cancelled, owner));
    expect(await counts()).toEqual([4, 3, 1]);
  });

  test("cannot be overwritten as one figure, or from a stale page", async () => {
    expect((await countStock(variantId, 9, 4)).code).toBe("stockByBranch");
    expect((await countByBranch(variantId, [{ branchId: places.branchId, stock: 9, shown: 5, names }])).code).toBe(
      "stockSold",
    );
    must(await stopCountingByBranch(variantId));
    expect(await counts()).toEqual([4]);
  });
});

test("a slot with a surcharge is never the one that is suggested", async () => {
  setClock("2027-02-10T14:00:00Z");
  await insert("slots", {
    cityId: places.cityId,
    weekdays: "0123456",
    starts: 23 * HOUR,
    ends: 24 * HOUR,
    cutoff: 20 * HOUR,
    capacity: 5,
    surcharge: 4000,
  });
  const schedule = await loadSchedule({ cityId: places.cityId });
  expect(offerSlots(schedule, 0, {}).suggested).toMatchObject({ day: "2027-02-11", slotId: places.citySlotId });
  expect(offerSlots(schedule, 0, { day: "2027-02-10" })).toMatchObject({
    suggested: undefined,
    nearDays: expect.arrayContaining(["2027-02-10"]),
  });
});
