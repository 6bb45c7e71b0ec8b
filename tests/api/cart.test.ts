import sharp from "sharp";
import { beforeEach, describe, expect, test } from "vitest";
import { makeAddon, makeCategory, makeCoupon, makeCustomer, update, updateVariant } from "../support/factories";
import { plainPicture, videoClip } from "../support/files";
import { cookieOf } from "../support/http";
import { ARABIC, refusal, withApi } from "./support/api";
import { type Caller, type Goods, makeGoods } from "./support/scene";

// Without ffmpeg, as some shops run, a video's thumbnail can only be the app's own.
const api = withApi({ FFMPEG_PATH: "off" });

let goods: Goods;
let customer: Caller;
beforeEach(async () => {
  [goods, customer] = [await makeGoods({ stock: 5 }), await makeCustomer()];
});

const cart = async () => (await api.get(`/cart/${customer.id}`, customer)).data[0];
const add = (form = {}) =>
  api.postForm("/cart/add", customer, { user_id: customer.id, product_id: goods.productId, ...form });
const change = (item, form) => api.postForm("/cart/update-cart_item", customer, { cart_item_id: item.id, ...form });

describe("an item", () => {
  test("is priced by the shop, whatever price is posted", async () => {
    const addon = { "addons[0][id]": goods.addonId, "addons[0][price]": "0.01", "addons[0][quantity]": "3" };
    const { data: item } = await add({
      quantity: "2",
      price: "1",
      message: "كل عام وأنتِ بخير",
      card_id: goods.cardId,
      ...addon,
    });
    expect(item).toMatchObject({
      ...{ product_id: goods.productId, quantity: 2, price: 100, total: 246.5, message: "كل عام وأنتِ بخير" },
      ...{ card_id: goods.cardId, link: null, uploadvideo: null },
      addons: [{ addon_id: goods.addonId, quantity: 3, price: 15.5, addon: { price: 15.5, arabic_name: "بالون" } }],
    });
    await change(item, { price: "1" });
    await api.post("/cart/update-addon", customer, {
      cart_item_id: item.id,
      addon_id: goods.addonId,
      quantity: 3,
      price: 0,
    });
    expect(await cart()).toEqual({
      user_id: customer.id,
      items: [item],
      coupon: null,
      subtotal: 246.5,
      discount: 0,
      total: 246.5,
    });
  });

  test("is in the same cart as on the site", async () => {
    const cookie = await cookieOf(customer);
    const { data: item } = await add({ message: "From the app" });
    expect((await api.shop.get("/cart", cookie)).text).toContain("From the app");
    await api.shop.post("/cart", { intent: "quantity", lineId: item.id, quantity: 3 }, cookie);
    expect((await cart()).items).toMatchObject([{ id: item.id, quantity: 3 }]);
    await api.delete(`/cart/cart-items/${item.id}`, customer);
    expect((await api.shop.get("/cart", cookie)).text).not.toContain("From the app");
  });

  test("joins one just like it, up to the stock", async () => {
    const [{ data: first }, { data: second }] = [await add(), await add({ quantity: "4" })];
    expect([first.quantity, second.id, second.quantity]).toEqual([1, first.id, 5]);
    expect(refusal(await add())).toEqual([409, "notEnoughStock", "quantity"]);
    await updateVariant(goods.productId, { stock: 0 });
    expect((await cart()).items[0].problem).toBe("Red roses has sold out");
  });

  test("is refused under the wire's own names", async () => {
    const twice = { "addons[0][id]": goods.addonId, "addons[1][id]": goods.addonId };
    const elsewhere = await makeAddon((await makeCategory()).id);
    const refused = [
      [{ product_id: "999999" }, "productUnavailable", "product_id"],
      [{ product_id: "9".repeat(30) }, "idInvalid", "product_id"],
      [{ quantity: "100" }, "quantityRange", "quantity"],
      [{ link: "javascript:alert(1)" }, "linkInvalid", "link"],
      [{ card_id: "999999" }, "invalidChoice", "card_id"],
      [{ uploadvideo: Buffer.from("text") }, "videoUnreadable", "uploadvideo"],
      [{ card_image: Buffer.from("text") }, "pictureUnreadable", "card_image"],
      [{ "addons[0][id]": goods.addonId, "addons[0][quantity]": "-1" }, "addonQuantityRange", "addons[0][quantity]"],
      [{ "addons[0][id]": elsewhere }, "addonUnavailable", "addons"],
      [twice, "addonRepeated", "addons"],
    ];
    for (const [form, ...why] of refused) expect(refusal(await add(form))).toEqual([422, ...why]);
    expect((await cart()).items).toEqual([]);
  });

  test("keeps what a change leaves out, and loses what it sends empty", async () => {
    const { data: item } = await add({
      message: "Hello",
      link: "album.example/a",
      card_id: goods.cardId,
      "addons[0][id]": goods.addonId,
    });
    const { data: changed } = await change(item, { product_id: goods.productId, quantity: "2", message: "" });
    expect(changed).toEqual({ ...item, quantity: 2, total: 215.5, message: null, link: "https://album.example/a" });
    expect((await api.post("/cart/update-cart_item", customer, { cart_item_id: item.id, link: null })).data).toEqual(
      changed,
    );
    expect(refusal(await change(item, { product_id: goods.productId + 1 }))).toEqual([
      422,
      "productDiffers",
      "product_id",
    ]);
  });

  test("gains, changes and loses an add-on, even one that has been withdrawn", async () => {
    const { data: item } = await add();
    const names = { cart_item_id: item.id, addon_id: goods.addonId };
    const totalWith = async (quantity) =>
      (await api.post("/cart/update-addon", customer, { ...names, quantity })).data.total;
    expect([await totalWith(1), await totalWith(0), await totalWith("2")]).toEqual([115.5, 100, 131]);

    await update("addons", goods.addonId, { hidden: 1 });
    expect(refusal(await api.post("/cart/update-addon", customer, { ...names, quantity: 3 }))).toEqual([
      422,
      "addonUnavailable",
      "addon_id",
    ]);
    expect((await api.post("/cart/remove-cart-items_addons", customer, names)).data).toEqual(item);
    expect(refusal(await api.post("/cart/remove-cart-items_addons", customer, names))).toEqual([404, "notFound"]);
  });
});

describe("an item's files", () => {
  test("are fetched with the token, in ranges, and by nobody else", async () => {
    const clip = videoClip("mp4");
    const { data: item } = await add({
      uploadvideo: clip,
      thumbnail: await plainPicture(64, 48),
      card_image: await plainPicture(),
    });
    const whole = await api.follow(item.uploadvideo, customer);
    expect([whole.headers["content-type"], whole.bytes.equals(clip)]).toEqual(["video/mp4", true]);
    const start = await api.follow(item.uploadvideo, customer, { range: "bytes=0-1" });
    expect([start.status, start.headers["content-range"], start.bytes.length]).toEqual([
      206,
      `bytes 0-1/${clip.length}`,
      2,
    ]);
    const pastTheEnd = await api.get(item.uploadvideo.split("/api")[1], customer, { range: "bytes=999999-" });
    expect([...refusal(pastTheEnd), pastTheEnd.headers["content-range"]]).toEqual([
      416,
      "rangePastEnd",
      `bytes */${clip.length}`,
    ]);

    const widthOf = async (url) => (await sharp((await api.follow(url, customer)).bytes).metadata()).width;
    expect([await widthOf(item.thumbnail), await widthOf(item.card_image)]).toEqual([64, 400]);
    const stranger = await makeCustomer();
    for (const url of [item.uploadvideo, item.thumbnail, item.card_image]) {
      expect([(await api.follow(url)).status, (await api.follow(url, stranger)).status]).toEqual([401, 404]);
    }
  });

  test("stay when their URLs are sent back, and are replaced or removed otherwise", async () => {
    const { data: item } = await add({ uploadvideo: videoClip("mp4"), card_image: await plainPicture() });
    const echoed = { uploadvideo: item.uploadvideo, record_video: "", card_image: item.card_image, thumbnail: "" };
    expect((await change(item, echoed)).data).toEqual(item);

    const { data: recorded } = await change(item, { record_video: videoClip("webm"), card_id: goods.cardId });
    expect(recorded).toMatchObject({
      uploadvideo: null,
      card_id: goods.cardId,
      card_image: expect.stringContaining("/pictures/"),
    });
    expect((await api.follow(recorded.record_video, customer)).headers["content-type"]).toBe("video/webm");
    expect((await change(item, { record_video: "" })).data).toEqual({ ...recorded, record_video: null });
  });

  test("keep an own card picture that is sent back beside a design, but not when the design's picture is", async () => {
    const { data: designed } = await add({ card_id: goods.cardId });
    const { data: own } = await change(designed, { card_image: await plainPicture() });
    expect(own).toMatchObject({ card_id: null, card_image: expect.stringContaining("/api/files/") });
    const sendBack = async ({ card_image }) => (await change(own, { card_id: goods.cardId, card_image })).data;
    expect([await sendBack(own), await sendBack(designed)]).toEqual([own, designed]);
  });
});

describe("a coupon", () => {
  const apply = (code, headers?) => api.post("/v2/coupon", customer, { code, user_id: customer.id }, headers);

  test("goes on the cart, follows it, and comes off", async () => {
    const [percent, fixed] = [await makeCoupon({ kind: "percent", value: 10 }), await makeCoupon({ value: 2050 })];
    await add();
    expect((await apply(fixed.code)).data).toMatchObject({
      coupon: { discount: 20.5, is_percent: false },
      total: 79.5,
    });
    expect((await apply(percent.code.toLowerCase())).body).toMatchObject({
      valid: true,
      data: { coupon: { id: percent.id, code: percent.code, discount: 10, is_percent: true }, discount: 10 },
    });
    await add();
    expect(await cart()).toMatchObject({ subtotal: 200, discount: 20, total: 180 });
    expect((await api.delete("/v2/coupon", customer)).data).toEqual({
      coupon: null,
      subtotal: 200,
      discount: 0,
      total: 200,
    });
  });

  test("that cannot be used is a 200 with the reason, until the guesses run out", async () => {
    const { status, body } = await apply((await makeCoupon({ lastDay: "2020-01-01" })).code, ARABIC);
    expect([status, body.valid, body.code, body.message]).toEqual([
      200,
      false,
      "couponExpired",
      "انتهت صلاحية هذا الكود.",
    ]);
    for (let guess = 0; guess < 20; guess++) expect((await apply(`GUESS${guess}`)).body.code).toBe("couponUnknown");
    expect((await apply("GUESS")).status).toBe(429);
  });
});
