import { beforeEach, expect, test } from "vitest";
import { applyCoupon } from "~/domain/cart/apply-coupon.server";
import { getCart } from "~/domain/cart/cart.server";
import { cancelOwnOrder, changeStatus } from "~/domain/orders/change-status.server";
import { orderAgain } from "~/domain/orders/order-again.server";
import { findOrder, listOrders } from "~/domain/orders/orders.server";
import { canBecome, STATUS } from "~/domain/orders/status";
import { saveSettings } from "~/domain/settings/settings.server";
import { withFreshDatabase } from "../support/database";
import {
  fillCart,
  makeCoupon,
  makeCustomer,
  makeOrder,
  makePlaces,
  makeProduct,
  must,
  pickupChoices,
  rowOf,
  rowsOf,
  update,
  updateVariant,
  variantOf,
} from "../support/factories";

withFreshDatabase();

let sara: { id: number };
let choices: object;
const listed = async (status, page = 1) => (await listOrders(sara.id, status, page)).orders.map(({ id }) => id);

beforeEach(async () => {
  sara = await makeCustomer();
  choices = pickupChoices(await makePlaces());
  await saveSettings({ openUnpaidOrders: null });
});

test.each([
  [{ deliveryType: "address", paymentMethod: "cash", paymentStatus: "unpaid" }, "0>3 0>5 0>6 4>1 4>5 5>3 5>4"],
  [{ deliveryType: "pickup", paymentMethod: "cash", paymentStatus: "unpaid" }, "0>3 0>5 0>6 4>1 4>5 5>1 5>3"],
  [{ deliveryType: "address", paymentMethod: "bank_transfer", paymentStatus: "unpaid" }, "0>3 0>6 4>1 4>5 5>3 5>4"],
  [
    { deliveryType: "address", paymentMethod: "bank_transfer", paymentStatus: "refunded" },
    "0>3 0>6 1>2 3>2 4>1 4>5 5>3 5>4 6>2",
  ],
])("an order %o can move only by %s", (order, moves) => {
  const statuses = [0, 1, 2, 3, 4, 5, 6];
  const allowed = statuses.flatMap((status) =>
    statuses.filter((next) => canBecome({ ...order, status }, next)).map((next) => `${status}>${next}`),
  );
  expect(allowed.join(" ")).toBe(moves);
});

test("cancelling gives stock, slot and coupon back once, however often it is asked", async () => {
  const [roses, coupon] = [await makeProduct({ stock: 5 }), await makeCoupon()];
  must(await applyCoupon(sara.id, coupon.code));
  const id = await makeOrder(sara, choices, roses);
  await Promise.all([
    cancelOwnOrder(sara.id, id),
    cancelOwnOrder(sara.id, id),
    changeStatus(id, STATUS.cancelled, "shop"),
  ]);

  expect((await variantOf(roses)).stock).toBe(5);
  expect((await rowOf("coupons", coupon.id)).uses).toBe(0);
  expect(await rowsOf("slotDays")).toMatchObject([{ booked: 0 }]);
  expect((await findOrder(sara.id, id)).history.map(({ status }) => status)).toEqual([0, 3]);
});

test("cancelling returns no stock that was never taken", async () => {
  const roses = await makeProduct();
  const id = await makeOrder(sara, choices, roses);
  await updateVariant(roses, { stock: 5 });
  must(await cancelOwnOrder(sara.id, id));
  expect((await variantOf(roses)).stock).toBe(5);
});

test("a customer cannot cancel once the shop has accepted, and the two cannot both win", async () => {
  const accepted = await makeOrder(sara, choices);
  must(await changeStatus(accepted, STATUS.accepted, "shop"));
  expect((await cancelOwnOrder(sara.id, accepted)).code).toBe("tooLateToCancel");

  const raced = await makeOrder(sara, choices);
  const results = await Promise.all([cancelOwnOrder(sara.id, raced), changeStatus(raced, STATUS.accepted, "shop")]);
  expect(results.filter(({ ok }) => ok)).toHaveLength(1);
});

test("another customer can neither see nor cancel an order", async () => {
  const id = await makeOrder(sara, choices);
  const other = await makeCustomer();
  expect(await findOrder(other.id, id)).toBeUndefined();
  expect((await listOrders(other.id, undefined, 1)).orders).toEqual([]);
  expect((await cancelOwnOrder(other.id, id)).code).toBe("notFound");
  expect((await findOrder(sara.id, id)).status).toBe(STATUS.pending);
});

test("the list hides what the customer cancelled, but not what the shop did", async () => {
  const [own, byShop, open] = [
    await makeOrder(sara, choices),
    await makeOrder(sara, choices),
    await makeOrder(sara, choices),
  ];
  must(await cancelOwnOrder(sara.id, own));
  must(await changeStatus(byShop, STATUS.cancelled, "shop"));
  expect(await listed(undefined)).toEqual([open, byShop]);
  expect(await listed(STATUS.cancelled)).toEqual([byShop, own]);
  expect(await listed(STATUS.pending)).toEqual([open]);
});

test("the list has pages of ten", async () => {
  const first = await makeOrder(sara, choices);
  for (let count = 0; count < 10; count++) await makeOrder(sara, choices);
  expect(await listed(undefined, 2)).toEqual([first]);
});

test("ordering again uses today's prices, and names what is gone", async () => {
  const [roses, tulips] = [await makeProduct(), await makeProduct({ name: { en: "Tulips", ar: "توليب" } })];
  await fillCart(sara, roses, 3);
  const order = await findOrder(sara.id, await makeOrder(sara, choices, tulips));
  await updateVariant(roses, { price: 12_000 });
  await update("products", tulips, { hidden: 1 });

  expect(await orderAgain(sara.id, order)).toMatchObject([
    { code: "productWithdrawn", details: { product: { en: "Tulips" } } },
  ]);
  expect((await getCart(sara.id)).lines).toMatchObject([{ productId: roses, quantity: 3, price: 12_000 }]);
});
