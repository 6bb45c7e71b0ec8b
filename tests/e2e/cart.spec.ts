import { getCart } from "~/domain/cart/cart.server";
import { clearCart } from "~/domain/cart/change-cart.server";
import { countOrders } from "~/domain/orders/orders.server";
import { expect, test } from "../support/browser";
import { fillCart, makeCoupon, makeSampleProduct, update, updateVariant } from "../support/factories";

const named = (name) => ({ name: { en: name, ar: name } });

test("Enter in the quantity or the coupon applies that edit, and Check out keeps a typed one @journey", async ({
  shopper,
  page,
}) => {
  const customer = await shopper.signIn();
  await fillCart(customer, await makeSampleProduct({ ...named("Card"), price: 1800 }));
  await fillCart(customer, await makeSampleProduct({ ...named("Ribbon"), price: 1400 }));
  await shopper.visit("/cart");
  await shopper.expectText("totals.vat", { vat: shopper.money(417), percent: 15 });

  const quantity = shopper.field("cart.quantityOf", { name: "Ribbon" });
  await quantity.fill("٥");
  await quantity.press("Enter");
  await expect(page.locator(".totals-total")).toContainText(shopper.money(8800, true));
  await shopper.settle();

  await shopper.field("cart.coupon").fill("NOPE");
  await shopper.field("cart.coupon").press("Enter");
  await shopper.expectError("cart.coupon", "couponUnknown");
  await expect(shopper.field("cart.coupon")).toHaveValue("NOPE");
  await shopper.field("cart.coupon").fill("gift50");
  await shopper.field("cart.coupon").press("Enter");
  await expect(page.locator(".totals-total")).toContainText(shopper.money(3800, true));
  expect((await getCart(customer.id)).lines).toMatchObject([{ quantity: 1 }, { quantity: 5 }]);
  await shopper.settle();
  await expect(shopper.main.getByRole("button", { name: shopper.t("cart.update") })).toHaveCount(
    shopper.hasScripts ? 0 : 2,
  );

  await shopper.field("cart.quantityOf", { name: "Card" }).fill("2");
  await quantity.fill("many");
  await shopper.press("cart.checkout");
  await expect(quantity).toHaveAttribute("aria-invalid", "true");
  await expect(quantity).toHaveValue("many");
  await quantity.fill("12");
  await shopper.press("cart.checkout");
  await shopper.expectAt("/checkout");
  expect((await getCart(customer.id)).lines).toMatchObject([{ quantity: 2 }, { quantity: 12 }]);

  // 204 SAR of goods, less 50.
  await shopper.visit("/cart");
  await shopper.expectText("cart.couponCostsDelivery", { amount: shopper.money(20_000) });
  await shopper.expectText("totals.beforeDelivery");
});

test("a line steps up to its stock and down, is removed, and the cart is cleared", async ({ shopper }) => {
  const customer = await shopper.signIn();
  const lily = { name: "Lily" };
  await fillCart(customer, await makeSampleProduct({ ...named("Lily"), stock: 2 }));
  await fillCart(customer, 1);
  await shopper.visit("/cart");

  await shopper.press("cart.increase", lily);
  await expect(shopper.field("cart.quantityOf", lily)).toHaveValue("2");
  await shopper.press("cart.increase", lily);
  await shopper.expectText("problems.notEnoughStock", { product: "Lily", available: 2 });
  await shopper.field("cart.quantityOf", lily).fill("2");
  await shopper.press("cart.decrease", lily);
  await expect(shopper.field("cart.quantityOf", lily)).toHaveValue("1");
  await expect(shopper.main.getByRole("alert")).toHaveCount(0);

  await shopper.press("cart.remove", lily);
  await expect(shopper.main).not.toContainText("Lily");
  await shopper.follow("cart.clear");
  await shopper.expectText("cart.clearQuestion");
  expect((await getCart(customer.id)).lines).toHaveLength(1);
  await shopper.press("cart.clear");
  await shopper.expectText("cart.emptyTitle");
});

test("a price that rises during checkout places nothing until the new total is confirmed", async ({
  shopper,
  page,
}) => {
  const customer = await shopper.signIn();
  const product = await makeSampleProduct({ price: 10_000 });
  await fillCart(customer, product);
  await shopper.reviewPickup();

  await updateVariant(product, { price: 12_000 });
  await shopper.press("review.confirm");
  await shopper.expectText("problems.totalChanged", { amount: shopper.money(12_000) });
  await expect(page.locator(".totals-total")).toContainText(shopper.money(12_000, true));
  expect(await countOrders(customer.id)).toBe(0);

  await shopper.confirmOrder();
  await shopper.expectText("order.where.pickup");
  expect(await countOrders(customer.id)).toBe(1);
});

test("a shopper who loses the last item or the coupon is told why, and keeps their cart", async ({ shopper, t }) => {
  const customer = await shopper.signIn();
  const [product, coupon] = [
    await makeSampleProduct({ ...named("Peony"), stock: 1 }),
    await makeCoupon({ maxUses: 1 }),
  ];
  await fillCart(customer, product);
  await shopper.visit("/cart");
  await shopper.fill({ "cart.coupon": coupon.code });
  await shopper.press("cart.applyCoupon");
  await shopper.reviewPickup();

  await update("coupons", coupon.id, { uses: 1 });
  await shopper.press("review.confirm");
  await expect(shopper.main.getByRole("alert")).toContainText(t("problems.couponUsedUp"));

  await updateVariant(product, { stock: 0 });
  await shopper.press("review.confirm");
  await shopper.expectAt("/cart");
  await shopper.expectText("problems.soldOut", { product: "Peony" });
  await expect(shopper.button("cart.checkout")).toHaveCount(0);
  expect(await countOrders(customer.id)).toBe(0);
});

test("an order that a coupon pays for asks for no payment", async ({ shopper }) => {
  await fillCart(await shopper.signIn(), await makeSampleProduct({ price: 8000 }));
  await shopper.visit("/cart");
  await shopper.fill({ "cart.coupon": (await makeCoupon({ value: 10_000 })).code });
  await shopper.press("cart.applyCoupon");
  await shopper.press("cart.checkout");
  await shopper.press("destination.pickup");
  await shopper.expectText("payment.methods.none");
  await shopper.press("review.confirmFree");
  await shopper.expectToast("order.placed");
  await shopper.expectText("payment.methods.none");
});

test("a refusal brings the badge up to date with what another tab did @scripts", async ({ shopper, page }) => {
  const customer = await shopper.signIn();
  await fillCart(customer, await makeSampleProduct(named("Lily")), 3);
  await shopper.visit("/cart");
  await expect(page.locator(".badge")).toHaveText("3");
  await clearCart(customer.id);
  await shopper.press("cart.increase", { name: "Lily" });
  await expect(page.locator(".badge")).toHaveCount(0);
});
