import { beforeEach, describe, expect, test } from "vitest";
import { addonGroupsOfProduct } from "~/domain/addons/addons.server";
import { cartLines } from "~/domain/cart/cart.server";
import { addToCart, editLine } from "~/domain/cart/write-line.server";
import { findProduct, findSummaries, morePicturesOf } from "~/domain/catalog/products.server";
import { variantsOf } from "~/domain/catalog/variants.server";
import { copyProduct } from "~/domain/catalog/write-product.server";
import { placeOrder } from "~/domain/checkout/place-order.server";
import { groupByWindow } from "~/domain/orders/board";
import { changeStatus } from "~/domain/orders/change-status.server";
import { invoicesOf } from "~/domain/orders/invoices/invoices.server";
import { orderAgain } from "~/domain/orders/order-again.server";
import { findOrder } from "~/domain/orders/orders.server";
import { markPaid } from "~/domain/orders/payments/mark-paid.server";
import { findStaffOrder } from "~/domain/orders/staff-orders.server";
import { STATUS } from "~/domain/orders/status";
import { schemaOf } from "~/domain/workflows/editing/form";
import { variantForm } from "~/domain/workflows/editing/product-forms";
import { productStore } from "~/domain/workflows/editing/product-store.server";
import { variantStore } from "~/domain/workflows/editing/variant-store.server";
import { withFreshDatabase } from "../support/database";
import {
  fillCart,
  makeAddon,
  makeCategory,
  makeCustomer,
  makeOrder,
  makePlaces,
  makeProduct,
  must,
  pickupChoices,
  reviewed,
  rowOf,
  SIZES,
  update,
  variantOf,
} from "../support/factories";
import { exported } from "../support/sheets";

withFreshDatabase();

let [roses, small, large] = [0, 0, 0];
let sara: object;
let places: object;
beforeEach(async () => {
  roses = await makeProduct({ variants: SIZES });
  [small, large] = (await variantsOf([roses])).map(({ id }) => id);
  [sara, places] = [await makeCustomer(), await makePlaces()];
});

const LARGE = { en: "Red roses – Large", ar: "جوري أحمر – كبيرة" };
const stockOf = async (id) => (await rowOf("variants", id)).stock;

test("a line with no variant gets the default, and each variant has its own price and stock", async () => {
  await fillCart(sara, roses, 5);
  await fillCart(sara, roses, 2, { variantId: large });
  expect(await cartLines(sara.id)).toMatchObject([
    { variantId: small, price: 10_000 },
    { variantId: large, price: 18_000, name: LARGE },
  ]);
  expect(await addToCart(sara.id, { productId: roses, variantId: large, quantity: 1 })).toMatchObject({
    code: "notEnoughStock",
    details: { product: LARGE },
  });
});

test("another product's variant and a hidden one are refused, and a line whose variant is hidden can take another", async () => {
  const foreign = (await variantOf(await makeProduct({ price: 1 }))).id;
  expect(await addToCart(sara.id, { productId: roses, variantId: foreign, quantity: 1 })).toMatchObject({
    code: "variantUnavailable",
  });
  const lineId = await fillCart(sara, roses, 3);
  await update("variants", small, { hidden: 1 });
  expect(await cartLines(sara.id)).toMatchObject([{ refusal: { code: "productWithdrawn" } }]);
  expect(await editLine(sara.id, lineId, { variantId: large, quantity: 3 })).toMatchObject({ code: "notEnoughStock" });
  must(await editLine(sara.id, lineId, { variantId: large, quantity: 2 }));
  expect(await cartLines(sara.id)).toMatchObject([{ name: LARGE, refusal: undefined }]);
});

test("its name follows the line to the make-list, the invoice, the export and a second order", async () => {
  await fillCart(sara, roses);
  const id = await makeOrder(sara, pickupChoices(places), roses, { variantId: large });
  must(await markPaid(id));
  const [{ toMake }] = groupByWindow([await findStaffOrder(id)], new Date());
  expect(toMake.products.map(({ name }) => name.en)).toEqual(["Red roses – Small", LARGE.en]);
  expect((await invoicesOf(id))[0].lines[1].name).toEqual(LARGE);
  expect((await exported("orders"))[0].arabic_items).toContain(LARGE.ar);
  expect(await orderAgain(sara.id, await findOrder(sara.id, id))).toEqual([]);
  expect((await cartLines(sara.id)).map(({ variantId }) => variantId)).toEqual([small, large]);
});

test("buyers who race for a variant's last unit make one order, and cancelling returns it to that variant", async () => {
  await update("variants", large, { stock: 1 });
  await update("variants", small, { stock: 50 });
  const requests = [];
  while (requests.length < 8) {
    const buyer = await makeCustomer();
    for (const variantId of requests.length % 2 ? [large, small] : [small, large])
      await fillCart(buyer, roses, 1, { variantId });
    requests.push(await reviewed(buyer, pickupChoices(places)));
  }
  const results = await Promise.all(requests.map(placeOrder));
  expect(results.map(({ code }) => code).sort()).toEqual([...Array(7).fill("soldOut"), undefined]);
  expect([await stockOf(small), await stockOf(large)]).toEqual([49, 0]);
  must(await changeStatus(results.find(({ ok }) => ok).value, STATUS.cancelled, "shop"));
  expect([await stockOf(small), await stockOf(large)]).toEqual([50, 1]);
});

test("a listing shows the lowest price as a range, and is sold out only when every variant is", async () => {
  await update("variants", small, { stock: 0 });
  expect(await findSummaries([roses])).toMatchObject([{ price: 10_000, hasPriceRange: true, inStock: true }]);
  await update("variants", large, { stock: 0 });
  expect(await findSummaries([roses])).toMatchObject([{ inStock: false }]);
});

test("a product offers its own add-ons in place of its category's, or none", async () => {
  const { categoryId } = await rowOf("products", roses);
  const [vase, candle] = [await makeAddon(categoryId), await makeAddon((await makeCategory()).id)];
  const offered = async () => (await addonGroupsOfProduct(roses)).flatMap(({ addons }) => addons.map(({ id }) => id));
  await fillCart(sara, roses, 1, { addons: [{ addonId: vase, quantity: 1 }] });
  const saved = async (change) =>
    must(await productStore.save({ ...(await productStore.find(roses)), ...change }, roses));

  await saved({ addonGroupIds: [(await rowOf("addons", candle)).groupId] });
  expect([await offered(), (await cartLines(sara.id))[0].refusal.code]).toEqual([[candle], "productWithdrawn"]);
  await saved({ hasNoAddons: 1 });
  expect(await offered()).toEqual([]);
  await saved({ hasNoAddons: 0 });
  expect(await offered()).toEqual([vase]);
});

describe("in the back office", () => {
  const typed = (values) => schemaOf(variantForm).parse({ price: "50", ...values });
  const names = async (productId) => (await findProduct(productId)).variants.map(({ name }) => name.ar);

  test("a second variant names the first, and either can be made the default", async () => {
    const id = await makeProduct();
    expect(await variantStore(id).save(typed({}))).toMatchObject({ code: "valueRequired", field: "optionEn" });
    const added = must(await variantStore(id).save(typed({ optionAr: "كبيرة" })));
    expect(await names(id)).toEqual(["عادي", "كبيرة"]);
    must(await variantStore(id).save(typed({ optionAr: "كبيرة", position: "1" }), added));
    expect(await names(id)).toEqual(["كبيرة", "عادي"]);
  });

  test("a product keeps one variant on show, whatever is removed at once, and an ordered one cannot go", async () => {
    const store = variantStore(roses);
    expect(
      await store.save(typed({ optionEn: "Huge", sku: (await variantOf(roses)).sku.toUpperCase(), hidden: "on" }), 999),
    ).toMatchObject({ code: "notFound" });
    const results = await Promise.all([
      store.remove(small),
      store.save({ ...(await store.find(large)), hidden: 1 }, large),
    ]);
    expect(results.map(({ code }) => code).sort()).toEqual(["lastVariant", undefined]);

    const other = await makeProduct({ variants: SIZES });
    await makeOrder(sara, pickupChoices(places), other);
    expect(await variantStore(other).remove((await variantOf(other)).id)).toMatchObject({ code: "inUse" });
  });

  test("a picture that is given another's place goes past it", async () => {
    const [a, b, c] = ["a", "b", "c"].map((digit) => digit.repeat(20));
    const order = async (change) => {
      must(await productStore.save({ ...(await productStore.find(roses)), ...change }, roses));
      return [(await rowOf("products", roses)).picture, ...(await morePicturesOf(roses))];
    };
    expect(await order({ picture: a, picture2: b, picture10: c })).toEqual([a, b, c]);
    expect(await order({ picture3Place: 1 })).toEqual([c, a, b]);
    expect(await order({ picturePlace: 2 })).toEqual([a, c, b]);
  });

  test("a copy is hidden, has SKUs of its own, and is otherwise the same", async () => {
    const copy = must(await copyProduct(roses));
    const rows = await exported();
    const without = ({ sku, parent_sku, hidden, ...same }) => same;
    expect(rows.slice(2).map(without)).toEqual(rows.slice(0, 2).map(without));
    expect([new Set(rows.map(({ sku }) => sku)).size, await findProduct(copy)]).toEqual([4, undefined]);
  });
});
