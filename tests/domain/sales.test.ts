import { beforeEach, expect, test } from "vitest";
import { listProducts } from "~/domain/catalog/listings.server";
import { findProduct } from "~/domain/catalog/products.server";
import { setSale } from "~/domain/catalog/set-sale.server";
import { catalogueVersion } from "~/domain/catalog/version.server";
import { placeOrder } from "~/domain/checkout/place-order.server";
import { storefront } from "~/domain/workflows/storefront.server";
import { setClock, withFreshDatabase } from "../support/database";
import {
  fillCart,
  insert,
  makeCustomer,
  makePlaces,
  makeProduct,
  must,
  pickupChoices,
  reviewed,
  rowOf,
  rowsOf,
  SIZES,
  updateVariant,
} from "../support/factories";

withFreshDatabase();

const SALE = { salePrice: 6000, saleStarts: "2027-02-10", saleEnds: "2027-02-14" };
let [roses, tulips] = [0, 0];
beforeEach(async () => {
  setClock("2027-02-01T09:00:00Z");
  [roses, tulips] = [
    await makeProduct({ ...SALE, colours: ["red", "white"] }),
    await makeProduct({ price: 8000, colours: ["pink"] }),
  ];
});

const listed = async (kind, options = {}) =>
  (await listProducts({ kind }, { sort: "price-low-to-high", page: 1, perPage: 12, ...options })).products.map(
    ({ id }) => id,
  );

test("price, order, filter, offers and the caches' version all change at midnight in Riyadh", async () => {
  const seen = [];
  for (const instant of [
    "2027-02-09T20:59:59Z",
    "2027-02-09T21:00:00Z",
    "2027-02-14T20:59:59Z",
    "2027-02-14T21:00:00Z",
  ]) {
    setClock(instant);
    const { price, regularPrice } = await findProduct(roses);
    seen.push({
      shown: [
        price,
        regularPrice,
        await listed("all"),
        await listed("all", { maxPrice: 7000 }),
        await listed("offers"),
        (await storefront()).hasOffers,
      ],
      version: (await catalogueVersion()).offer,
    });
  }
  const [off, on] = [
    [10_000, undefined, [tulips, roses], [], [], false],
    [6000, 10_000, [roses, tulips], [roses], [roses], true],
  ];
  expect(seen.map(({ shown }) => shown)).toEqual([off, on, on, off]);
  expect(new Set(seen.map(({ version }) => version)).size).toBe(4);
});

test("a sale that ends during checkout charges nobody more than they were shown", async () => {
  setClock("2027-02-14T20:59:00Z");
  const [early, late, places] = [await makeCustomer(), await makeCustomer(), await makePlaces()];
  for (const buyer of [early, late]) await fillCart(buyer, roses);
  const [first, second] = [await reviewed(early, pickupChoices(places)), await reviewed(late, pickupChoices(places))];
  const id = must(await placeOrder(first));
  setClock("2027-02-14T21:00:00Z");
  expect(await placeOrder(second)).toMatchObject({ code: "totalChanged", details: { amount: 10_000 } });
  expect([(await rowOf("orders", id)).total, (await rowsOf("orders")).length]).toEqual([6000, 1]);
});

test("a percentage comes off each variant's regular price, rounded half up, and ends in one step", async () => {
  const { categoryId } = await rowOf("products", roses);
  await makeProduct({
    categoryId,
    variants: [
      { ...SIZES[0], price: 9990 },
      { ...SIZES[1], price: 99_999_999 },
    ],
  });
  const salePrices = async () =>
    (await rowsOf("variants")).sort((a, b) => a.id - b.id).map(({ salePrice }) => salePrice);
  const sale = { percent: 15, saleStarts: null, saleEnds: null };

  must(await setSale({ categoryId }, sale));
  expect(await salePrices()).toEqual([8500, null, 8492, 84_999_999]);
  must(await setSale({ productIds: [roses] }, null));
  expect(await salePrices()).toEqual([null, null, 8492, 84_999_999]);
  expect(await setSale({ productIds: [] }, sale)).toMatchObject({ code: "saleHasNoProducts" });
  expect(await setSale("everything", { ...sale, saleEnds: "2027-01-31" })).toMatchObject({ code: "saleOver" });
  must(await setSale("everything", null));
  expect(await salePrices()).toEqual([null, null, null, null]);
});

test("a regular price that undercuts its sale is the price", async () => {
  setClock("2027-02-12T09:00:00Z");
  await updateVariant(roses, { price: 5000 });
  expect(await findProduct(roses)).toMatchObject({ price: 5000, isOnSale: false });
});

test("a listing is filtered by colour and occasion, and offers only those that it has", async () => {
  const { id: occasionId } = await insert("occasions", { nameEn: "Eid", nameAr: "العيد" });
  await insert("productOccasions", { productId: tulips, occasionId });
  expect([
    await listed("all", { colour: "white" }),
    await listed("all", { occasionId }),
    await listed("all", { colour: "white", occasionId }),
  ]).toEqual([[roses], [tulips], []]);
  expect(
    (await listProducts({ kind: "all" }, { sort: "old-to-recent", page: 1, perPage: 12, colour: "blue" })).facets,
  ).toEqual({ colours: ["red", "pink", "white"], occasionIds: [occasionId] });
});
