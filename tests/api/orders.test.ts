import { beforeAll, beforeEach, describe, expect, test } from "vitest";
import { changeStatus } from "~/domain/orders/change-status.server";
import { STATUS } from "~/domain/orders/status";
import { saveSettings } from "~/domain/settings/settings.server";
import {
  BANK,
  fillCart,
  inDays,
  insert,
  makeAddress,
  makeCoupon,
  makeCustomer,
  makeProduct,
  must,
  rowOf,
  rowsOf,
  update,
  VAT_NUMBER,
  variantOf,
} from "../support/factories";
import { plainPicture, videoClip } from "../support/files";
import { cookieOf } from "../support/http";
import { ARABIC, refusal, withApi } from "./support/api";
import { type Caller, type Goods, makeGoods, pickupFields } from "./support/scene";

const api = withApi();

let first: Goods;
let goods: Goods;
let customer: Caller;
beforeAll(async () => {
  first = await makeGoods();
  await saveSettings({ bank: BANK, vatNumber: VAT_NUMBER });
});
beforeEach(async () => {
  [goods, customer] = [await makeGoods({ stock: 5 }), await makeCustomer()];
});

const cart = async (owner = customer) => (await api.get(`/cart/${owner.id}`, owner)).data[0];
const stock = async () => (await variantOf(goods.productId)).stock;
const orders = async (query = "") => (await api.get(`/orders${query}`, customer)).body.Data.map(({ id }) => id);
const orderCart = (fields = {}, headers?) =>
  api.post("/cart/move-to-order", customer, { ...pickupFields(goods), ...fields }, headers);
const orderItems = (fields = {}, headers?) =>
  api.post(
    "/submit-order-new",
    customer,
    { ...pickupFields(goods), items: [{ product_id: goods.productId }], ...fields },
    headers,
  );

describe("ordering the cart", () => {
  beforeEach(async () => {
    await fillCart(customer, goods.productId);
  });

  test.each(["/cart/move-to-order", "/submit-order-new"])(
    "%s delivers it, with its coupon, and empties it",
    async (path) => {
      const { code } = await makeCoupon();
      await api.post("/v2/coupon", customer, { code });
      const { body } = await api.post(path, customer, {
        ...{ user_id: customer.id, delivery_type: "address", address_id: await makeAddress(customer, goods.cityId) },
        ...{ delivery_date: inDays(2), slot_id: goods.citySlotId, payment_method: "cash", substitution: "ask" },
        ...{ expected_total: 104.99999999999999, total_price: 1, branch_id: 0, recipient_name: "" },
      });
      expect(body.Data).toEqual(body.data);
      expect(body.Data).toMatchObject({
        ...{ status: 0, subtotal: 100, discount: 20, delivery_fee: 25, total_price: 105, vat: 13.7, coupon_code: code },
        ...{ payment_method: "cash", payment_status: "unpaid", bank_transfer: null, substitution: "ask" },
        ...{ delivery_date: inDays(2), from: "18:00", address: { description: "Olaya Street, green door" } },
        items: [{ price: 100, quantity: 1, product: { english_name: "Red roses" } }],
      });
      expect([await cart(), await stock()]).toMatchObject([{ items: [], coupon: null }, 4]);
      expect((await api.get(`/orders/${body.Data.id}`, customer)).data).toEqual(body.Data);
      expect((await api.shop.get(`/order/${body.Data.id}`, await cookieOf(customer))).text).toContain("Red roses");
      expect(refusal(await orderCart())).toEqual([409, "cartEmpty"]);
    },
  );

  test("is refused, with nothing changed, for each thing that can be wrong", async () => {
    await insert("slotDays", { slotId: goods.branchSlotId, day: inDays(5), booked: 1000 });
    const gift = {
      delivery_type: "gift",
      recipient_name: "Noura",
      recipient_phone: "0500000002",
      slot_id: goods.citySlotId,
    };
    const refused = [
      [
        { delivery_type: null, delivery_date: null, slot_id: null },
        422,
        "deliveryTypeRequired",
        "delivery_type",
        "delivery_date",
        "slot_id",
      ],
      [
        { delivery_type: "gift", recipient_phone: "0110000000" },
        422,
        "recipientNameRequired",
        "recipient_name",
        "recipient_phone",
      ],
      [gift, 422, "cityRequired", "city_id"],
      [{ ...gift, address_id: "new" }, 422, "invalidChoice", "address_id"],
      [{ ...gift, city_id: goods.cityId }, 422, "noCashForGifts", "payment_method"],
      [{ delivery_type: "address" }, 422, "addressRequired", "address_id"],
      [{ branch_id: 999_999 }, 422, "branchRequired", "branch_id"],
      [{ payment_method: null }, 422, "paymentMethodRequired", "payment_method"],
      [{ payment_method: "cheque" }, 422, "invalidChoice", "payment_method"],
      [{ payment_method: "tamara" }, 422, "paymentMethodRequired", "payment_method"],
      [{ coupon_code: "NOSUCH" }, 422, "couponUnknown", "coupon_code"],
      [{ coupon_code: (await makeCoupon({ minimum: 50_000 })).code }, 409, "couponBelowMinimum", "coupon_code"],
      [{ delivery_date: inDays(5) }, 409, "slotFull", "slot_id"],
      [{ delivery_date: inDays(-1) }, 409, "slotClosed", "slot_id"],
      [{ expected_total: 99 }, 409, "totalChanged"],
    ];
    for (const [fields, ...why] of refused) expect(refusal(await orderCart(fields))).toEqual(why);
    expect([await orders(), await stock(), (await cart()).total]).toEqual([[], 5, 100]);
  });

  test("never charges more because its coupon has lapsed, unless that total was shown", async () => {
    const coupon = await makeCoupon();
    await api.post("/v2/coupon", customer, { code: coupon.code });
    await update("coupons", coupon.id, { hidden: 1 });
    expect(refusal(await orderCart())).toEqual([409, "couponExpired"]);
    expect((await orderCart({ expected_total: "100.00" })).data).toMatchObject({ total_price: 100, coupon_code: null });
  });

  test("needs no payment when a coupon covers it", async () => {
    const { data } = await orderCart({ coupon_code: (await makeCoupon({ value: 15_000 })).code, payment_method: null });
    expect(data).toMatchObject({ discount: 100, total_price: 0, payment_method: "none", payment_status: "paid" });
  });

  test("counts wrong coupon codes as guesses", async () => {
    for (let guess = 0; guess < 20; guess++)
      expect((await orderCart({ coupon_code: `GUESS${guess}` })).status).toBe(422);
    expect((await orderCart({ coupon_code: "GUESS" })).status).toBe(429);
  });
});

describe("ordering items", () => {
  test("with no order fields is a cash pickup at the first branch, which leaves the cart alone", async () => {
    await fillCart(customer, goods.productId, 2);
    await api.post("/v2/coupon", customer, { code: (await makeCoupon()).code });
    const before = await cart();
    const slow = await makeProduct({ price: 1800, preparationMinutes: 5 * 24 * 60 });
    const form = {
      user_id: customer.id,
      ...{ "items[0][product_id]": goods.productId, "items[0][price]": "1", "items[0][card_id]": goods.cardId },
      ...{ "items[0][message]": "مبروك", "items[0][link]": "https://album.example/a" },
      ...{ "items[0][addons][1][addons_id]": goods.addonId, "items[0][addons][1][quantity]": "3" },
      "items[0][upload_video]": videoClip("mp4"),
      ...{ "items[1][product_id]": slow, "items[1][quantity]": "2", "items[1][record_video]": videoClip("webm") },
    };
    const { Data: order } = (await api.postForm("/orders", customer, form, ARABIC)).body;

    expect(order).toMatchObject({ total_price: 182.5, discount: 0, delivery_type: "pickup", payment_method: "cash" });
    expect(order.items).toMatchObject([
      {
        ...{ price: 100, quantity: 1, message: "مبروك", link: "https://album.example/a", card_id: goods.cardId },
        order_item_addons: [{ addons_id: goods.addonId, quantity: 3, addon: { english_name: "Balloon", price: 15.5 } }],
      },
      { price: 18, quantity: 2, uploadvideo: null, order_item_addons: [] },
    ]);
    expect((await api.follow(order.items[0].uploadvideo, customer)).bytes).toEqual(videoClip("mp4"));
    expect((await api.follow(order.items[1].record_video, customer)).bytes).toEqual(videoClip("webm"));
    expect(await rowOf("orders", order.id)).toMatchObject({
      branchId: first.branchId,
      slotId: first.branchSlotId,
      locale: "ar",
    });
    expect([inDays(5), inDays(6)]).toContain(order.delivery_date);
    expect([await cart(), await stock()]).toEqual([before, 4]);
  });

  test("names the item at fault", async () => {
    const good = { product_id: goods.productId };
    const refused = [
      [[], 422, "itemsRequired", "items"],
      [[good, {}], 422, "productRequired", "items[1][product_id]"],
      [[good, { product_id: 999_999 }], 422, "productUnavailable", "items[1][product_id]"],
      [[{ ...good, card_id: 999_999 }], 422, "invalidChoice", "items[0][card_id]"],
      [[{ ...good, addons: [{ addons_id: "x" }] }], 422, "idInvalid", "items[0][addons][0][addons_id]"],
      [[{ ...good, addons: [{ addons_id: first.addonId }] }], 422, "addonUnavailable", "items[0][addons]"],
      [[{ ...good, quantity: 5 }, good], 409, "notEnoughStock", "items[0][quantity]"],
    ];
    for (const [items, ...why] of refused) expect(refusal(await orderItems({ items }))).toEqual(why);
    const form = { "items[0][product_id]": goods.productId, "items[0][upload_video]": Buffer.from("text") };
    expect(refusal(await api.postForm("/orders", customer, form))).toEqual([
      422,
      "videoUnreadable",
      "items[0][upload_video]",
    ]);
    expect(refusal(await api.post("/orders", customer, { items: [good], recipient_name: "Noura" }))[2]).toBe(
      "delivery_type",
    );
    expect([await orders(), await stock()]).toEqual([[], 5]);
  });

  test("takes ten files, and no more", async () => {
    const picture = await plainPicture(20, 20);
    const formOf = (length) =>
      Object.assign(
        {},
        ...Array.from({ length }, (_, n) => ({
          [`items[${n}][product_id]`]: first.productId,
          [`items[${n}][card_image]`]: picture,
        })),
      );
    expect(refusal(await api.postForm("/orders", customer, formOf(11)))).toEqual([413, "bodyTooLarge"]);
    const { data } = await api.postForm("/orders", customer, formOf(10));
    expect(new Set(data.items.map((item) => item.card_image)).size).toBe(10);
  });

  test("gives the last in stock, or a coupon's last use, to one of three rivals", async () => {
    const race = async (fields) => {
      const rivals = [await makeCustomer(), await makeCustomer(), await makeCustomer()];
      const answers = await Promise.all(rivals.map((rival) => api.post("/orders", rival, fields)));
      return answers.map(({ body }) => body.code ?? "placed").sort();
    };
    expect(await race({ items: [{ product_id: goods.productId, quantity: 5 }] })).toEqual([
      "placed",
      "soldOut",
      "soldOut",
    ]);
    const { code } = await makeCoupon({ maxUses: 1 });
    expect(await race({ items: [{ product_id: first.productId }], coupon_code: code })).toEqual([
      "couponUsedUp",
      "couponUsedUp",
      "placed",
    ]);
  });
});

describe("an Idempotency-Key", () => {
  const key = { "idempotency-key": "3f1c" };

  test.each([
    ["the cart", orderCart],
    ["items", orderItems],
  ])("makes one order of %s, however often it is sent", async (_name, order) => {
    await fillCart(customer, goods.productId);
    const answers = [...(await Promise.all([order({}, key), order({}, key)])), await order({}, key)];
    const placed = await orders();
    expect(answers.map(({ data }) => [data.id])).toEqual([placed, placed, placed]);
    expect(await stock()).toBe(4);
  });

  test("is not spent by a refusal, nor shared between customers, and without one each post is an order", async () => {
    expect((await orderItems({ expected_total: 1 }, key)).status).toBe(409);
    const placed = [await orderItems({}, key), await orderItems(), await orderItems()].map(({ data }) => data.id);
    expect(await orders()).toEqual(placed.toReversed());
    customer = await makeCustomer();
    expect(placed).not.toContain((await orderItems({}, key)).data.id);
  });
});

describe("a gift", () => {
  const gift = (fields) =>
    orderItems({
      ...{ delivery_type: "gift", recipient_name: "نورة", recipient_phone: "0500000002", anonymous: 1 },
      ...{ slot_id: goods.citySlotId, payment_method: "bank_transfer", ...fields },
    });

  test("says where to pay, and never shows the address that its recipient gives", async () => {
    const { data: order } = await gift({ city_id: goods.cityId });
    expect(order).toMatchObject({
      total_price: 125,
      bank_transfer: { iban: BANK.iban, reference: `ORDER-${order.id}` },
      recipient: { name: "نورة", phone: "+966500000002", anonymous: true },
    });
    const page = new URL(order.recipient.address_link).pathname;
    await api.shop.post(page, { phone: "0500000002", description: "Secret garden villa" });
    expect(await rowsOf("orderAddresses")).toContainEqual(
      expect.objectContaining({ description: "Secret garden villa" }),
    );

    const one = await api.get(`/orders/${order.id}`, customer);
    expect(one.data).toMatchObject({ address: null, recipient: { address_link: null } });
    expect(one.text + (await api.get("/orders", customer)).text).not.toContain("Secret");
  });

  test("to a saved address asks the recipient nothing", async () => {
    const { data } = await gift({ address_id: await makeAddress(customer, goods.cityId), anonymous: "false" });
    expect(data).toMatchObject({ address: null, recipient: { anonymous: false, address_link: null } });
  });
});

test("a pending order can be cancelled, once, and then shows only under its status", async () => {
  const [{ data: kept }, { data: dropped }] = [await orderItems(), await orderItems()];
  must(await changeStatus(kept.id, STATUS.accepted, "shop"));
  for (const _repeat of [1, 2]) {
    const { Data } = (await api.post(`/orders/${dropped.id}/cancel`, customer)).body;
    expect(Data).toMatchObject({ status: 3, can_cancel: false, history: [{ status: 0 }, { status: 3 }] });
  }
  expect(refusal(await api.post(`/orders/${kept.id}/cancel`, customer))).toEqual([409, "tooLateToCancel"]);
  expect([await orders(), await orders("?status=3"), await orders("?status=0"), await stock()]).toEqual([
    [kept.id],
    [dropped.id],
    [],
    4,
  ]);
  expect(refusal(await api.get("/orders?status=7", customer))).toEqual([422, "invalidChoice", "status"]);
});
