import { expect, test } from "../support/browser";

test("a shopper registers, browses, sorts, fills a cart, orders, and still has it all after a restart @journey", async ({
  shopper,
  page,
  shop,
  t,
}) => {
  const roses = await shopper.sample("BQ-01");
  const sunflowers = await shopper.sample("BQ-02");

  await shopper.visit("/register");
  await shopper.register();
  await shopper.expectAt("/profile/general-info");
  await shopper.expectToast("auth.welcome");

  await shopper.visit("/");
  if (shopper.isOnPhone) await page.getByLabel(t("header.menu")).first().click();
  await page.getByRole("banner").locator(`a[href$="/categories/${roses.categoryId}"]:visible`).click();
  await shopper.expectAt(`/categories/${roses.categoryId}`);
  await shopper.follow("listing.sort.price-low-to-high");
  await shopper.expectAt(`/categories/${roses.categoryId}?sort=price-low-to-high`);
  const prices = (await page.locator(".product-card strong").allTextContents()).map((text) =>
    Number(/[\d.]+/.exec(text)[0]),
  );
  expect(prices).toHaveLength(12);
  expect(prices).toEqual(prices.toSorted((a, b) => a - b));

  await shopper.main.getByRole("link", { name: sunflowers.name }).click();
  await shopper.expectAt(`/products/${sunflowers.id}`);
  await shopper.field("product.quantity").fill("٢");
  await shopper.press("product.addToCart");
  await shopper.expectAt("/cart");
  await shopper.visit(`/${roses.categoryId}/${roses.id}`);
  await shopper.press("product.addToCart");
  await shopper.expectAt("/cart");
  await expect(page.getByRole("link", { name: `${t("header.cart")} 3` })).toBeVisible();

  // 2 × 165 + 249 = 579, less 10%.
  await shopper.field("cart.coupon").fill("welcome10");
  await shopper.press("cart.applyCoupon");
  await expect(page.locator(".totals-total")).toContainText(shopper.money(52_110, true));

  await shopper.press("cart.checkout");
  await shopper.press("destination.address");
  await shopper.press("address.add");
  await shopper.expectAt("/checkout/address");
  await shopper.field("address.description").fill("حي الملقا، الباب الأخضر");
  await shopper.press("address.save");
  await shopper.expectAt("/checkout");
  await page.getByRole("radio", { name: t("payment.methods.cash") }).check();
  const id = await shopper.confirmOrder();

  await shopper.expectToast("order.placed");
  await expect(shopper.main).toContainText("حي الملقا، الباب الأخضر");
  await expect(shopper.main).toContainText("WELCOME10");
  await expect(page.locator(".totals-total")).toContainText(shopper.money(52_110, true));
  await expect(page.locator(".badge")).toHaveCount(0);

  await shop.restart();
  await shopper.visit("/profile/my-orders");
  const card = page.getByRole("article");
  await expect(card).toContainText(t("order.title", { id }));
  await expect(card).toContainText(t("order.badge.pending"));
  await expect(card).toContainText(roses.name);
  await expect(card).toContainText(sunflowers.name);
  await expect(page.locator("html")).toHaveAttribute("dir", shopper.language === "ar" ? "rtl" : "ltr");
});
