import { setTimeout as sleep } from "node:timers/promises";
import { countCartItems } from "~/domain/cart/cart.server";
import { setFavorite } from "~/domain/favorites/favorites.server";
import { STATUS } from "~/domain/orders/status";
import { expect, test } from "../support/browser";
import {
  deliveryChoices,
  fillCart,
  inDays,
  makeCustomer,
  makeOrder,
  makePlaces,
  makeSampleProduct,
  rowOf,
  update,
} from "../support/factories";

/** Two taps of a finger on one spot, whatever has come under it by the second. */
async function tapTwice({ page }, target, pauseMs = 500) {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  const touch = await page.context().newCDPSession(page);
  // Playwright's own mouse would wait for the first tap's page to arrive.
  const tap = () => {
    for (const type of ["mousePressed", "mouseReleased"]) {
      touch
        .send("Input.dispatchMouseEvent", { type, x: x + width / 2, y: y + height / 2, button: "left", clickCount: 1 })
        .catch(() => undefined);
    }
  };
  tap();
  await sleep(pauseMs);
  tap();
}

const statusesOf = (ids) => Promise.all(ids.map(async (id) => (await rowOf("orders", id)).status));

test("a double tap on the board or on an order takes one step, which can be undone @journey", async ({
  shopper,
  page,
}) => {
  await shopper.signInAsStaff("florist");
  const [sara, places] = [await makeCustomer(), await makePlaces()];
  const ids = [];
  for (const _ of [1, 2, 3])
    ids.push(await makeOrder(sara, await deliveryChoices(sara, places), await makeSampleProduct()));
  const [first, second, pending] = ids;
  for (const id of [first, second]) await update("orders", id, { status: STATUS.outForDelivery, day: inDays(0) });
  const undo = shopper.button("admin.undo");
  const isSettled = async () => {
    await expect(undo).toBeVisible();
    await expect(page.locator(".tap-shield")).toBeHidden();
    await shopper.settle();
  };

  await shopper.visit(`/admin?status=${STATUS.outForDelivery}&city=${places.cityId}`);
  await tapTwice(shopper, page.locator(`#order-${first} button`));
  await isSettled();
  expect(await statusesOf([first, second])).toEqual([STATUS.delivered, STATUS.outForDelivery]);

  await shopper.visit(`/admin/orders/${pending}`);
  await tapTwice(shopper, shopper.button("admin.moves.accept"));
  await isSettled();
  expect(await statusesOf([pending])).toEqual([STATUS.accepted]);
  await shopper.press("admin.undo");
  await shopper.expectToast("admin.undone");
  expect(await statusesOf([pending])).toEqual([STATUS.pending]);

  for (const id of ids) await update("orders", id, { status: STATUS.cancelled });
  await update("cities", places.cityId, { hidden: 1 });
  await update("branches", places.branchId, { hidden: 1 });
});

test("Add to cart, tapped twice while answers are slow, adds one, and again on purpose adds another @journey", async ({
  shopper,
  page,
}) => {
  const sara = await shopper.signIn();
  const path = `/products/${await makeSampleProduct()}`;
  await shopper.visit(path);
  // Each post reaches the shop at once, and only its answer is late.
  const network = await page.context().newCDPSession(page);
  const delay = (latency) =>
    network.send("Network.emulateNetworkConditions", {
      latency,
      offline: false,
      downloadThroughput: -1,
      uploadThroughput: -1,
    });
  await network.send("Network.enable");
  await delay(900);
  let posts = 0;
  page.on("request", (request) => {
    posts += Number(request.method() === "POST");
  });
  await tapTwice(shopper, shopper.button("product.addToCart"));
  // Waiting for a navigation would fail on the first one, which the second tap aborts.
  await expect.poll(() => page.url()).toMatch(/cart$/);
  await shopper.expectAt("/cart");
  expect(await countCartItems(sara.id)).toBe(1);

  expect(posts).toBe(shopper.hasScripts ? 1 : 2);
  await delay(0);
  await page.goBack();
  await shopper.expectAt(path);
  await shopper.press("product.addToCart");
  await shopper.expectAt("/cart");
  expect(await countCartItems(sara.id)).toBe(2);
});

test("a double tap removes one line or favourite, and pauses same-day orders without resuming them @journey", async ({
  shopper,
  page,
}) => {
  const sara = await shopper.signIn();
  await shopper.signInAsStaff();
  for (const id of [1, 2, 3]) await Promise.all([fillCart(sara, id), setFavorite(sara.id, id, true)]);
  async function tapTwiceAt(path, target) {
    await shopper.visit(path);
    await tapTwice(shopper, target);
    await expect(page.locator(".tap-shield")).toHaveCount(1);
    await expect(page.locator(".tap-shield")).toBeHidden();
    await shopper.settle();
  }

  await tapTwiceAt("/cart", page.locator(".cart-remove").first());
  await expect(page.locator(".cart-remove")).toHaveCount(2);
  await tapTwiceAt("/profile/favorites", page.locator(".wishlist-row button").first());
  await expect(page.locator(".wishlist-row button")).toHaveCount(2);
  await tapTwiceAt("/admin/day", shopper.button("admin.day.pause"));
  await shopper.press("admin.day.resume");
});
