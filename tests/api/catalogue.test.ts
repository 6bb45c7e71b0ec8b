import { beforeAll, describe, expect, test } from "vitest";
import { storePicture } from "~/domain/media/pictures.server";
import {
  inDays,
  insert,
  makeAddon,
  makeCategory,
  makeProduct,
  must,
  rowOf,
  update,
  updateVariant,
} from "../support/factories";
import { asUpload, plainPicture } from "../support/files";
import { ARABIC, refusal, withApi } from "./support/api";
import { type Goods, makeGoods, PICTURE_KEY } from "./support/scene";

const api = withApi();

let goods: Goods;
let plants: number;
/** Thirteen, the oldest and cheapest first. */
const cacti = [];

beforeAll(async () => {
  goods = await makeGoods({
    sku: "ORC-01",
    name: { en: "Orchid bouquet", ar: "باقة أوركيد" },
    price: 24_950,
    bestSeller: true,
    picture: must(await storePicture(asUpload(await plainPicture()))),
  });
  plants = (await makeCategory({ nameEn: "Plants", nameAr: "نباتات" })).id;
  for (let count = 1; count <= 13; count++) {
    cacti.push(await makeProduct({ categoryId: plants, price: count * 100, stock: 0, createdAt: new Date(count) }));
  }
  await update("products", await makeProduct({ categoryId: plants }), { hidden: 1 });
});

const ids = async (path) => (await api.get(path)).data.map(({ id }) => id);
const picture = () => `${api.shop.url}/pictures/${PICTURE_KEY}-720.jpg`;

describe("products", () => {
  test("are in both languages, priced in riyals, with a picture that anyone can fetch", async () => {
    const { data } = await api.get(`/products/${goods.productId}`);
    expect(data).toMatchObject({
      ...{ id: goods.productId, sku: "ORC-01", english_name: "Orchid bouquet", arabic_name: "باقة أوركيد" },
      ...{ price: 249.5, category_id: goods.categoryId, most_selling: 1, in_stock: true },
    });
    expect((await api.follow(data.website_image)).headers["content-type"]).toBe("image/jpeg");
    expect((await api.get(`/products/${cacti[0]}`)).data).toMatchObject({
      most_selling: 0,
      in_stock: false,
      website_image: null,
    });
  });

  test("are listed whole and newest first, without the hidden", async () => {
    const newestFirst = [goods.productId, ...cacti.toReversed()];
    for (const path of ["/products", "/products/news", "/products/recent-to-old"])
      expect(await ids(path)).toEqual(newestFirst);
    expect(await ids("/products/price-low-to-high")).toEqual([...cacti, goods.productId]);
    expect(await ids(`/products/category/${plants}?sort=old-to-recent`)).toEqual(cacti);
    expect(await ids(`/products/catalog/${goods.catalogId}`)).toEqual([goods.productId]);
    expect(refusal(await api.get(`/products/${cacti.at(-1) + 1}`))).toEqual([404, "notFound"]);
  });

  test("come in pages of twelve, which end", async () => {
    const { body } = await api.get("/products/price-high-to-low?page=2");
    expect([body.data.map(({ id }) => id), body.total_pages, body.total_count]).toEqual([[cacti[1], cacti[0]], 2, 14]);
    expect(await ids("/products?page=3")).toEqual([]);
    expect([
      (await ids("/products?page=1&per_page=1")).length,
      (await ids("/products?page=1&per_page=24")).length,
    ]).toEqual([12, 14]);
  });

  test("refuse a page, a sort or a collection that does not exist", async () => {
    expect(refusal(await api.get("/products?page=0&sort=best"))).toEqual([422, "countInvalid", "page", "sort"]);
    expect(refusal(await api.get("/products/best"))).toEqual([404, "sortUnknown"]);
    for (const scope of ["category", "catalog"]) expect((await api.get(`/products/${scope}/999`)).status).toBe(404);
  });

  test("are found however the Arabic is spelt", async () => {
    for (const q of ["الاوركيد", "باقه", "ORCHIDS"])
      expect(await ids(`/search?${new URLSearchParams({ q })}`)).toEqual([goods.productId]);
    expect(await ids("/search")).toEqual([]);
  });

  test("get a new ETag when they or the language change", async () => {
    const path = `/products/${cacti[5]}`;
    const held = { "if-none-match": `"older", ${(await api.get(path)).headers.etag}` };
    expect((await api.get(path, undefined, held)).status).toBe(304);
    expect((await api.get(path, undefined, { ...held, ...ARABIC })).body.message).toBe("تم بنجاح");
    await updateVariant(cacti[5], { stock: 4 });
    expect((await api.get(path, undefined, held)).data.in_stock).toBe(true);
  });
});

test("categories, occasions, cards and the gallery are named in both languages", async () => {
  const plant = { id: plants, english_name: "Plants", arabic_name: "نباتات" };
  expect([(await api.get("/categories")).data[1], (await api.get(`/categories/${plants}`)).data]).toEqual([
    plant,
    plant,
  ]);
  const eid = { id: goods.catalogId, english_name: "Eid", arabic_name: "العيد", image: null };
  expect([(await api.get("/catalogs")).data, (await api.get(`/catalogs/${eid.id}`)).data]).toEqual([[eid], eid]);
  expect((await api.get("/cards")).data).toEqual([
    { id: goods.cardId, english_name: "Lanterns", arabic_name: "فوانيس", image: picture() },
  ]);
  await insert("galleryPhotos", { nameEn: "Wedding", nameAr: "زفاف", picture: PICTURE_KEY });
  expect((await api.get("/galleries/0?platform=Website")).data).toMatchObject([
    { arabic_name: "زفاف", image: picture() },
  ]);
});

test("add-ons are listed by the category that offers them, and once each under their kind", async () => {
  const { groupId } = await rowOf("addons", goods.addonId);
  await insert("categoryAddonGroups", { categoryId: plants, groupId });
  const pot = await makeAddon(plants, { nameEn: "Pot" });
  const balloon = {
    id: goods.addonId,
    english_name: "Balloon",
    arabic_name: "بالون",
    image: null,
    price: 15.5,
    addon_category_id: groupId,
  };
  expect((await api.get(`/addons/category/${goods.categoryId}`)).data).toEqual([balloon]);
  expect(await ids(`/addons/category/${plants}`)).toEqual([goods.addonId, pot]);
  expect((await api.get("/addons-categories")).data).toMatchObject([
    { id: groupId, addons: [balloon] },
    { addons: [{ id: pot }] },
  ]);
});

test("cities and branches say where the shop is", async () => {
  expect((await api.get("/cities")).data).toEqual([
    { id: goods.cityId, e_name: "Abha", a_name: "أبها", delivery_fee: 25 },
  ]);
  const { data: branch } = await api.get(`/branches/${goods.branchId}`);
  expect(branch).toMatchObject({
    arabic_name: "فرع أبها",
    english_address: "1 Main Street",
    city_id: goods.cityId,
    latitude: 18.2,
  });
  expect((await api.get("/branches")).data).toEqual([branch]);
});

test("only open slots are offered, for a city or a branch", async () => {
  await insert("slotDays", { slotId: goods.citySlotId, day: inDays(5), booked: 1000 });
  const { data: slots } = await api.get(`/delivery-slots?city_id=${goods.cityId}`);
  expect(slots).toContainEqual({
    date: inDays(3),
    slot_id: goods.citySlotId,
    from: "18:00",
    to: "21:00",
    surcharge: 0,
  });
  expect(slots.map(({ date }) => date)).not.toContain(inDays(5));

  const slow = await makeProduct({ preparationMinutes: 10 * 24 * 60 });
  const { data: later } = await api.get(`/delivery-slots?branch_id=${goods.branchId}&product_id=${slow}`);
  expect([later[0].slot_id, later[0].date > inDays(8)]).toEqual([goods.branchSlotId, true]);
  expect(refusal(await api.get("/delivery-slots"))).toEqual([422, "placeRequired", "city_id"]);
  expect(refusal(await api.get("/delivery-slots?city_id=999"))).toEqual([404, "notFound"]);
});
