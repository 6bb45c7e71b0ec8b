import { beforeEach, describe, expect, test } from "vitest";
import { placeOrder } from "~/domain/checkout/place-order.server";
import { adjustSlot, isSameDayPaused, pauseSameDay, planOfDay } from "~/domain/delivery/day-plan.server";
import { groupByWindow } from "~/domain/orders/board";
import { findOutstanding, listBoard } from "~/domain/orders/board.server";
import { giveAddress } from "~/domain/orders/gifts/arrange-delivery.server";
import { allowedMoves } from "~/domain/orders/moves";
import { findOrder } from "~/domain/orders/orders.server";
import { collectCash, markPaid } from "~/domain/orders/payments/mark-paid.server";
import { recordRefund } from "~/domain/orders/payments/refunds.server";
import { setAddress } from "~/domain/orders/set-address.server";
import { confirmPaid, makeMove, setSlot } from "~/domain/orders/staff-actions.server";
import { findStaffOrder } from "~/domain/orders/staff-orders.server";
import { saveSettings } from "~/domain/settings/settings.server";
import { salesBetween } from "~/domain/workflows/reports/sales.server";
import { setClock, withFreshDatabase } from "../support/database";
import {
  BANK,
  deliveryChoices,
  fillCart,
  giftChoices,
  makeAddon,
  makeCustomer,
  makeOrder,
  makePlaces,
  makeProduct,
  makeStaff,
  must,
  pickupChoices,
  reviewed,
  rowOf,
  rowsOf,
  update,
  VAT_NUMBER,
} from "../support/factories";

withFreshDatabase();

const TODAY = "2027-02-14";
const TOMORROW = "2027-02-15";
const at = (clock, day = TODAY) => setClock(`${day}T${clock}:00+03:00`);

let places: { citySlotId: number; branchSlotId: number };
let sara: { id: number };
let faisal: { id: number };

beforeEach(async () => {
  at("09:00");
  await saveSettings({ bank: BANK, vatNumber: VAT_NUMBER, openUnpaidOrders: null });
  places = await makePlaces();
  sara = await makeCustomer({ phone: "+966500001234" });
  faisal = await makeStaff("florist", { name: "Faisal" });
});

const delivery = async (day = TODAY, ...goods) => makeOrder(sara, await deliveryChoices(sara, places, day), ...goods);
const gift = (details = {}) => makeOrder(sara, giftChoices(places, details, TODAY));
const offered = async (id) => allowedMoves(await findStaffOrder(id));

async function move(id, ...moves) {
  for (const name of moves) must(await makeMove(await rowOf("orders", id), name, faisal));
}

async function board(view, filters = {}) {
  return (await listBoard(view, filters, await findOutstanding(new Date()), 1)).rows;
}
const idsOn = async (view, filters) => (await board(view, filters)).map(({ id }) => id);

describe("moving an order", () => {
  test("offers only what its state allows", async () => {
    const [driven, collected, present] = [await delivery(), await makeOrder(sara, pickupChoices(places)), await gift()];
    expect(await offered(driven)).toEqual(["accept", "reject", "cancel"]);
    expect(await offered(present)).toEqual(["reject", "cancel"]);

    await markPaid(present, faisal);
    for (const id of [driven, collected, present]) await move(id, "accept");
    expect(await offered(driven)).toEqual(["dispatch", "cancel"]);
    expect(await offered(collected)).toEqual(["deliver", "cancel"]);
    expect(await offered(present)).toEqual(["cancel"]);

    await move(driven, "dispatch");
    expect(await offered(driven)).toEqual(["deliver", "bringBack"]);
    expect(await makeMove({ id: driven, status: 4 }, "accept", faisal)).toMatchObject({ code: "moveNotAllowed" });
  });

  test("records who and when, and its buyer sees only the statuses", async () => {
    const id = await delivery();
    at("09:30");
    await move(id, "accept");
    must(await confirmPaid(id, faisal));

    expect((await findStaffOrder(id)).events).toMatchObject([
      { kind: "status", status: 0, actor: "customer", staffName: null },
      { kind: "status", status: 5, staffName: "Faisal", at: "2027-02-14T06:30:00.000Z" },
      { kind: "paid", staffName: "Faisal" },
    ]);
    const seenByBuyer = await findOrder(sara.id, id);
    expect(seenByBuyer.history.map(({ status }) => status)).toEqual([0, 5]);
    expect(JSON.stringify(seenByBuyer)).not.toContain("Faisal");
  });

  test("lets one of several who act at once win", async () => {
    const id = await delivery();
    const results = await Promise.all(
      ["accept", "cancel", "reject", "accept"].map((name) => makeMove({ id, status: 0 }, name, faisal)),
    );
    expect(results.map(({ code }) => code).sort()).toEqual(["orderMoved", "orderMoved", "orderMoved", undefined]);
    expect(await rowsOf("orderEvents")).toHaveLength(2);
  });

  test("a paid order that is called off owes a refund until it is recorded, once", async () => {
    const [id, unpaid] = [await delivery(), await delivery()];
    await markPaid(id, faisal);
    expect(await recordRefund(id, faisal)).toMatchObject({ code: "refundWhileOpen" });
    await move(id, "cancel");
    await move(unpaid, "cancel");
    expect(await idsOn({ flag: "refundDue" })).toEqual([id]);

    must(await recordRefund(id, faisal));
    expect(await rowOf("orders", id)).toMatchObject({ status: 2, paymentStatus: "refunded" });
    expect(await idsOn({ flag: "refundDue" })).toEqual([]);
    for (const again of [id, unpaid])
      expect(await recordRefund(again, faisal)).toMatchObject({ code: "statusChanged" });
  });

  test("a batch of cash marks only what was handed over, and nobody marks cash that was called off", async () => {
    const [transfer, cancelled, waiting, delivered] = [
      await gift(),
      await delivery(),
      await delivery(),
      await delivery(),
    ];
    await move(cancelled, "cancel");
    await move(delivered, "accept", "dispatch", "deliver");
    for (const id of [transfer, cancelled, waiting, delivered])
      expect((await collectCash(id, faisal)).ok).toBe(id === delivered);
    expect((await confirmPaid(cancelled, faisal)).ok).toBe(false);
    await move(transfer, "cancel");
    expect((await confirmPaid(transfer, faisal)).ok).toBe(true);
  });
});

describe("the board", () => {
  test("flags what is late or has no address, whatever its day", async () => {
    const [waiting, accepted, delivered, present] = [
      await delivery(),
      await delivery(),
      await delivery(),
      await gift(),
    ];
    await markPaid(present);
    await move(present, "accept");
    await move(accepted, "accept");
    await move(delivered, "accept", "dispatch", "deliver");

    at("17:59");
    expect(await idsOn({ flag: "late" })).toEqual([]);
    at("18:00");
    expect(await idsOn({ flag: "late" })).toEqual([waiting]);
    at("08:00", TOMORROW);
    expect(await idsOn({ flag: "late" })).toEqual([waiting, accepted, present]);
    expect(await idsOn({ flag: "noAddress" })).toEqual([present]);
    expect(await idsOn({ flag: "cashDue" })).toEqual([delivered]);
    expect(await idsOn({ flag: "new" })).toEqual([waiting]);
  });

  test("filters a day, and searches every day by number, name or phone", async () => {
    const [today, later] = [await delivery(), await delivery(TOMORROW)];
    const present = await gift({ recipientName: "هدى 100%", recipientPhone: "+966555550000" });

    expect(await idsOn({ day: TODAY })).toEqual([today, present]);
    expect(await idsOn({ day: TODAY }, { deliveryType: "gift" })).toEqual([present]);
    expect(await idsOn({ day: TODAY }, { status: 5 })).toEqual([]);
    for (const search of [`#${later}`, `order-${later}`]) expect(await idsOn({ search })).toEqual([later]);
    for (const search of ["هدى", "هدي", "%", "٠٥٥٥٥٥٠٠٠٠", "+966 55 555"])
      expect(await idsOn({ search }), search).toEqual([present]);
    for (const search of ["SARA", "1234"]) expect(await idsOn({ search })).toEqual([later, today, present]);
  });

  test("totals what is open and still to make in each slot, and puts what was called off last", async () => {
    const roses = await makeProduct();
    const addonId = await makeAddon((await rowOf("products", roses)).categoryId);
    const withBalloons = { quantity: 2, addons: [{ addonId, quantity: 3 }] };
    await move(await delivery(TODAY, roses, withBalloons), "accept");
    await delivery(TODAY, roses);
    const cancelled = await delivery(TODAY, roses, withBalloons);
    await move(cancelled, "cancel");
    await move(await delivery(TODAY, roses), "accept", "dispatch");

    expect(groupByWindow(await board({ day: TODAY }), new Date())).toMatchObject([
      {
        openCount: 3,
        orders: [{}, {}, {}, { id: cancelled }],
        toMake: {
          products: [{ id: roses, quantity: 3, unaccepted: 1 }],
          addons: [{ id: addonId, quantity: 3, unaccepted: 0 }],
        },
      },
    ]);
  });
});

describe("the day's slots", () => {
  async function tryOrdering(day) {
    const buyer = await makeCustomer();
    await fillCart(buyer, await makeProduct());
    return (await placeOrder(await reviewed(buyer, pickupChoices(places, day)))).code;
  }

  test("can be closed, reopened and resized for one day", async () => {
    const slot = { slotId: places.branchSlotId, day: TODAY };
    must(await adjustSlot(slot, { capacity: 1 }));
    must(await adjustSlot(slot, { closed: true }));
    expect([await tryOrdering(TODAY), await tryOrdering(TOMORROW)]).toEqual(["slotClosed", undefined]);
    must(await adjustSlot(slot, { closed: false }));
    expect([await tryOrdering(TODAY), await tryOrdering(TODAY)]).toEqual([undefined, "slotFull"]);
    must(await adjustSlot(slot, { capacity: null }));
    expect((await planOfDay(TODAY))[1].slots).toMatchObject([{ capacity: 40, booked: 1, state: "open" }]);
  });

  test("a pause stops today's orders alone, and ends at midnight", async () => {
    await pauseSameDay(true);
    expect([await tryOrdering(TODAY), await tryOrdering(TOMORROW)]).toEqual(["slotTooLate", undefined]);
    at("00:00", TOMORROW);
    expect([await isSameDayPaused(), await tryOrdering(TOMORROW)]).toEqual([false, undefined]);
  });

  test("staff may move an order past a cut-off or a pause, but not into a full or finished slot", async () => {
    const [first, second] = [await delivery(TOMORROW), await delivery(TOMORROW)];
    const tonight = { slotId: places.citySlotId, day: TODAY };
    await adjustSlot(tonight, { capacity: 1 });
    await pauseSameDay(true);
    at("19:00");
    must(await setSlot(first, tonight, faisal));
    expect(await setSlot(second, tonight, faisal)).toMatchObject({ code: "slotFull" });
    expect(await setSlot(second, { ...tonight, slotId: places.branchSlotId }, faisal)).toMatchObject({
      code: "slotClosed",
    });
    at("21:00");
    expect(await setSlot(second, tonight, faisal)).toMatchObject({ code: "slotTooLate" });
    expect((await rowsOf("slotDays")).map(({ booked }) => booked)).toEqual([1, 1]);
  });
});

test("an address that staff set is shown to its buyer, unless it is a gift's", async () => {
  const [own, present] = [await delivery(), await gift()];
  for (const id of [own, present])
    must(await setAddress(id, { phone: "+966500000001", description: "Blue gate" }, faisal));
  expect((await findOrder(sara.id, own)).address.description).toBe("Blue gate");
  expect(JSON.stringify(await findOrder(sara.id, present))).not.toContain("Blue gate");
  expect(await findStaffOrder(present)).toMatchObject({
    address: { description: "Blue gate" },
    gift: { addressDueAt: null },
  });
});

test("sales count paid or accepted orders on their Riyadh day", async () => {
  const [roses, lilies] = [await makeProduct({ price: 23_000 }), await makeProduct({ price: 46_000 })];
  at("23:59");
  await move(await delivery(TOMORROW, roses, { quantity: 2 }), "accept");
  await delivery(TOMORROW, lilies);
  await move(await delivery(TOMORROW, lilies), "accept", "cancel");
  at("00:00", TOMORROW);
  await markPaid(await delivery(TOMORROW, lilies));

  expect(await salesBetween("2027-02-13", TOMORROW)).toMatchObject({
    ...{ orders: 2, total: 92_000, vat: 12_000 },
    days: [
      { day: "2027-02-13", orders: 0, total: 0 },
      { day: TODAY, orders: 1, total: 46_000 },
      { day: TOMORROW, orders: 1, total: 46_000 },
    ],
    bestSellers: [
      { id: roses, quantity: 2, total: 46_000 },
      { id: lilies, quantity: 1, total: 46_000 },
    ],
  });
});

test("a gift whose address comes after its time moves to the next open slot, and a pin in another city is refused", async () => {
  const id = await gift();
  await markPaid(id);
  await update("cities", places.cityId, { latitude: 18.2, longitude: 42.5 });
  const home = { phone: "+966500000001", description: "Blue gate" };
  at("18:30");
  expect(await giveAddress(id, "recipient", { ...home, latitude: 21.54, longitude: 39.17 })).toMatchObject({
    code: "pointOutsideCity",
  });
  must(await giveAddress(id, "recipient", home));
  expect((await rowOf("orders", id)).day).toBe(TOMORROW);
  expect(await rowsOf("slotDays")).toMatchObject([
    { day: TODAY, booked: 0 },
    { day: TOMORROW, booked: 1 },
  ]);
});
