import { beforeEach, describe, expect, test } from "vitest";
import { transaction } from "~/.server/platform/db/database";
import { deleteAddress } from "~/domain/addresses/addresses.server";
import { applyCoupon } from "~/domain/cart/apply-coupon.server";
import { countCartItems, getCart } from "~/domain/cart/cart.server";
import { takeStock } from "~/domain/catalog/stock.server";
import { chooseInDraft, confirmDraft, getDraft } from "~/domain/checkout/draft.server";
import { placeOrder } from "~/domain/checkout/place-order.server";
import { takeCouponUse } from "~/domain/coupons/coupons.server";
import { bookSlot } from "~/domain/delivery/schedule.server";
import { cancelOwnOrder } from "~/domain/orders/change-status.server";
import { findOrder } from "~/domain/orders/orders.server";
import { saveSettings } from "~/domain/settings/settings.server";
import { setClock, withFreshDatabase } from "../support/database";
import {
  deliveryChoices,
  fillCart,
  makeCoupon,
  makeCustomer,
  makeOrder,
  makePlaces,
  makeProduct,
  must,
  pickupChoices,
  reviewed,
  rowOf,
  rowsOf,
  update,
  updateVariant,
  VAT_NUMBER,
  variantOf,
} from "../support/factories";

withFreshDatabase();

let sara: { id: number };
let places: { cityId: number; branchSlotId: number };
let roses: number;

beforeEach(async () => {
  setClock("2027-02-10T09:00:00Z");
  await saveSettings({ vatNumber: VAT_NUMBER });
  sara = await makeCustomer();
  places = await makePlaces();
  roses = await makeProduct({ price: 10_500, stock: 100 });
});

const booked = async () => (await rowsOf("slotDays")).reduce((count, row) => count + row.booked, 0);

describe("an order", () => {
  test("takes stock, slot and coupon, empties the cart, and keeps its own copy of everything", async () => {
    const coupon = await makeCoupon({ value: 2000 });
    await fillCart(sara, roses, 2);
    must(await applyCoupon(sara.id, coupon.code));
    const choices = await deliveryChoices(sara, places, "2027-02-14");
    const id = must(await placeOrder(await reviewed(sara, choices)));

    expect([(await variantOf(roses)).stock, await booked(), (await rowOf("coupons", coupon.id)).uses]).toEqual([
      98, 1, 1,
    ]);
    expect(await getCart(sara.id)).toEqual({ lines: [], coupon: undefined });

    await updateVariant(roses, { price: 1 });
    await update("products", roses, { nameEn: "Renamed", hidden: 1 });
    await deleteAddress(sara.id, choices.destination.addressId);
    expect(await findOrder(sara.id, id)).toMatchObject({
      status: 0,
      paymentStatus: "unpaid",
      totals: { subtotal: 21_000, discount: 2000, deliveryFee: 2500, total: 21_500, vat: 2804 },
      lines: [{ name: { en: "Red roses" }, price: 10_500, quantity: 2 }],
      address: { description: "Olaya Street, green door" },
      window: { day: "2027-02-14", starts: 1080, ends: 1260 },
    });
  });

  test("with a total of zero needs no payment", async () => {
    await fillCart(sara, await makeProduct({ price: 8000 }));
    must(await applyCoupon(sara.id, (await makeCoupon({ value: 10_000 })).code));
    const id = must(await placeOrder(await reviewed(sara, { ...pickupChoices(places), paymentMethod: undefined })));
    expect(await findOrder(sara.id, id)).toMatchObject({
      totals: { discount: 8000, total: 0 },
      paymentMethod: "none",
      paymentStatus: "paid",
    });
  });

  test("can total more than 32 bits of halalas", async () => {
    await fillCart(sara, await makeProduct({ price: 900_000_000 }), 99);
    const id = must(await placeOrder(await reviewed(sara, pickupChoices(places))));
    expect((await findOrder(sara.id, id)).totals.total).toBe(89_100_000_000);
  });
});

describe("nothing is placed", () => {
  beforeEach(() => fillCart(sara, roses));

  async function expectRefusal(request, refusal) {
    expect(await placeOrder(request)).toMatchObject({ ok: false, ...refusal });
    expect([await rowsOf("orders"), await booked(), await countCartItems(sara.id)]).toEqual([[], 0, 1]);
    expect((await variantOf(roses)).stock).toBe(100);
  }

  test("when the price rose after it was shown", async () => {
    const request = await reviewed(sara, pickupChoices(places));
    await updateVariant(roses, { price: 11_000 });
    await expectRefusal(request, { code: "totalChanged", details: { amount: 11_000 } });
  });

  test("when the cut-off passed after it was shown", async () => {
    setClock("2027-02-14T12:55:00Z");
    const request = await reviewed(sara, pickupChoices(places, "2027-02-14"));
    setClock("2027-02-14T13:05:00Z");
    await expectRefusal(request, { code: "slotTooLate" });
  });

  test("to another customer's address, or in another place's slot", async () => {
    await expectRefusal(await reviewed(sara, await deliveryChoices(await makeCustomer(), places)), {
      code: "addressRequired",
    });
    const mixed = { ...(await deliveryChoices(sara, places)), slot: pickupChoices(places).slot };
    await expectRefusal(await reviewed(sara, mixed), { code: "slotClosed" });
  });

  test("in a city that is no longer served", async () => {
    const request = await reviewed(sara, await deliveryChoices(sara, places));
    await update("cities", places.cityId, { hidden: 1 });
    await expectRefusal(request, { code: "cityNotServed" });
  });
});

// A race reaches these only on PostgreSQL, and only when it is close enough.
test("stock, a slot and a coupon each refuse the one who comes after the last is taken", async () => {
  await updateVariant(roses, { stock: 1 });
  const coupon = await makeCoupon({ maxUses: 1 });
  for (const take of [
    async () => takeStock({ variantId: (await variantOf(roses)).id, quantity: 1 }),
    () => bookSlot({ slotId: places.branchSlotId, day: "2027-02-14", capacity: 1 }),
    () => takeCouponUse(coupon.id),
  ]) {
    expect([await transaction(take), await transaction(take)]).toEqual([true, false]);
  }
});

describe("three simultaneous checkouts make one order, and the others keep their carts", () => {
  async function race(prepare = async (_buyer) => undefined) {
    const requests = [];
    for (const buyer of [sara, await makeCustomer(), await makeCustomer()]) {
      await fillCart(buyer, roses);
      await prepare(buyer);
      requests.push(await reviewed(buyer, pickupChoices(places)));
    }
    const results = await Promise.all(requests.map(placeOrder));
    const carts = await Promise.all(requests.map(({ customer }) => countCartItems(customer.id)));
    expect(carts).toEqual(results.map(({ ok }) => (ok ? 0 : 1)));
    expect([(await rowsOf("orders")).length, await booked()]).toEqual([1, 1]);
    return results.flatMap(({ code }) => code ?? []);
  }

  test("for the last item", async () => {
    await updateVariant(roses, { stock: 1 });
    expect(await race()).toEqual(["soldOut", "soldOut"]);
    expect((await variantOf(roses)).stock).toBe(0);
  });

  test("for the last place in a slot", async () => {
    await update("slots", places.branchSlotId, { capacity: 1 });
    expect(await race()).toEqual(["slotFull", "slotFull"]);
    expect((await variantOf(roses)).stock).toBe(99);
  });

  test("for a coupon's last use", async () => {
    const coupon = await makeCoupon({ maxUses: 1 });
    expect(await race((buyer) => applyCoupon(buyer.id, coupon.code))).toEqual(["couponUsedUp", "couponUsedUp"]);
    expect([(await rowOf("coupons", coupon.id)).uses, (await variantOf(roses)).stock]).toEqual([1, 99]);
  });
});

test("twenty simultaneous checkouts for a slot with three places make exactly three orders", async () => {
  await update("slots", places.branchSlotId, { capacity: 3 });
  const unlimited = await makeProduct();
  const requests = [];
  for (let count = 0; count < 20; count++) {
    const buyer = await makeCustomer();
    await fillCart(buyer, unlimited);
    requests.push(await reviewed(buyer, pickupChoices(places)));
  }
  const results = await Promise.all(requests.map(placeOrder));
  expect(results.filter(({ code }) => code === "slotFull")).toHaveLength(17);
  expect([(await rowsOf("orders")).length, await booked()]).toEqual([3, 3]);
});

test("carts that hold the same products in opposite orders do not deadlock", async () => {
  const tulips = await makeProduct({ stock: 100 });
  const requests = [];
  for (let count = 0; count < 8; count++) {
    const buyer = await makeCustomer();
    for (const product of count % 2 ? [roses, tulips] : [tulips, roses]) await fillCart(buyer, product);
    requests.push(await reviewed(buyer, pickupChoices(places)));
  }
  (await Promise.all(requests.map(placeOrder))).forEach(must);
  expect([(await variantOf(roses)).stock, (await variantOf(tulips)).stock]).toEqual([92, 92]);
});

describe("the draft", () => {
  const choose = async (choices) => {
    must(await chooseInDraft(sara.id, choices, (checkout) => checkout.slot));
    return { key: (await getDraft(sara.id)).key, expectedTotal: 10_500, locale: "en" };
  };

  beforeEach(() => fillCart(sara, roses));

  test("confirmed twice at once, and again later with a new cart, makes one order", async () => {
    const confirmation = await choose(pickupChoices(places));
    const ids = (await Promise.all([confirmDraft(sara, confirmation), confirmDraft(sara, confirmation)])).map(must);
    await fillCart(sara, roses);
    ids.push(must(await confirmDraft(sara, confirmation)));
    expect(ids).toEqual(Array(3).fill((await rowsOf("orders"))[0].id));
    expect([(await rowsOf("orders")).length, await countCartItems(sara.id)]).toEqual([1, 1]);
  });

  test("changed in another tab is not ordered unseen", async () => {
    const firstTab = await choose(pickupChoices(places, "2027-02-12"));
    const secondTab = await choose(pickupChoices(places, "2027-02-13"));
    expect((await confirmDraft(sara, firstTab)).code).toBe("checkoutChanged");
    expect((await findOrder(sara.id, must(await confirmDraft(sara, secondTab)))).window.day).toBe("2027-02-13");
  });

  test("two keys cannot order one cart twice", async () => {
    const requests = [await reviewed(sara, pickupChoices(places)), await reviewed(sara, pickupChoices(places))];
    expect((await Promise.all(requests.map(placeOrder))).flatMap(({ code }) => code ?? [])).toEqual(["cartEmpty"]);
  });
});

describe("per customer", () => {
  test("a coupon's limit counts orders that stand", async () => {
    const { code } = await makeCoupon({ maxUsesPerCustomer: 1 });
    must(await applyCoupon(sara.id, code));
    const id = await makeOrder(sara, pickupChoices(places));
    expect((await applyCoupon(sara.id, code)).code).toBe("couponAlreadyUsed");
    expect((await applyCoupon((await makeCustomer()).id, code)).ok).toBe(true);
    must(await cancelOwnOrder(sara.id, id));
    expect((await applyCoupon(sara.id, code)).ok).toBe(true);
  });

  test("a fourth open unpaid order is refused, unless the cap is off", async () => {
    for (let count = 0; count < 3; count++) await makeOrder(sara, pickupChoices(places));
    await fillCart(sara, roses);
    const fourth = await reviewed(sara, pickupChoices(places));
    expect((await placeOrder(fourth)).code).toBe("tooManyUnpaidOrders");
    await saveSettings({ openUnpaidOrders: null });
    expect((await placeOrder(fourth)).ok).toBe(true);
  });
});
