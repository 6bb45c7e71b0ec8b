import { expect, test } from "../support/browser";
import { fillCart, makeSampleProduct, uniqueEmail, uniquePhone } from "../support/factories";

const inArabicDigits = (text) => text.replace(/\d/g, (digit) => "٠١٢٣٤٥٦٧٨٩"[digit]);

test("one account answers to its phone however it is written, and logging out lands on login", async ({ shopper }) => {
  const digits = uniquePhone().slice(4);
  await shopper.visit("/register");
  await shopper.register({ "fields.phone": inArabicDigits(`0${digits}`) });

  for (const typed of [`0${digits}`, digits, `+966 ${digits.slice(0, 2)} ${digits.slice(2, 5)} ${digits.slice(5)}`]) {
    await shopper.expectAt("/profile/general-info");
    await expect(shopper.field("fields.phone")).toHaveValue(digits);
    await shopper.press("auth.logout");
    await shopper.expectAt("/login");
    await shopper.logIn(typed);
  }
  await shopper.expectAt("/profile/general-info");
});

test("a refused registration keeps what was typed, and its summary leads to the field", async ({
  shopper,
  newShopper,
  t,
}) => {
  const { email } = await (await newShopper()).signIn({ email: `sara.${uniqueEmail()}` });
  await shopper.visit("/register");
  await shopper.press("auth.register");
  const summary = shopper.main.getByRole("alert");
  await expect(summary.getByRole("link")).toHaveCount(7);
  await expect(summary).toBeFocused();
  await summary.getByRole("link", { name: t("problems.phoneRequired") }).click();
  await expect(shopper.field("fields.phone")).toBeFocused();

  await shopper.register({ "fields.email": ` ${email.toUpperCase()} ` });
  await shopper.expectError("fields.email", "emailTaken");
  await expect(shopper.field("fields.name")).toHaveValue("Noura Saleh");
  await expect(shopper.field("fields.dateOfBirth")).toHaveValue("1990-03-25");
  await expect(shopper.field("fields.genders.female")).toBeChecked();
});

test("signing in from a search comes back to it, after a wrong password is named", async ({
  shopper,
  newShopper,
  page,
  t,
}) => {
  const { phone } = await (await newShopper()).signIn();
  const search = `/search?q=${encodeURIComponent("ورد")}`;
  await shopper.visit(search);
  await page
    .locator(".header-actions")
    .getByRole("link", { name: t("auth.login") })
    .click();

  const form = shopper.hasScripts ? page.getByRole("dialog") : shopper.main;
  await shopper.logIn(phone, "wrong", form);
  await expect(form.locator("#login-password-error")).toHaveText(t("problems.wrongCredentials"));
  await shopper.logIn(phone, undefined, form);
  await shopper.expectAt(search);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page.getByRole("link", { name: t("header.profile") })).toBeVisible();
});

test("a visitor's Add to cart completes after they register @journey", async ({ shopper }) => {
  const roses = await shopper.sample("BQ-01");
  await shopper.visit(`/products/${roses.id}`);
  await shopper.field("product.quantity").fill("3");
  await shopper.unfold("personalize.card");
  await shopper.fill({ "personalize.message": "Kept for later" });
  await expect(shopper.main.locator("input[type=file]")).toHaveCount(0);
  await shopper.press("product.addToCart");
  await shopper.expectAt("/login");
  await shopper.expectText("auth.waiting");
  await shopper.follow("code.register");
  await shopper.register();
  await shopper.expectAt("/cart");
  await expect(shopper.field("cart.quantityOf", roses)).toHaveValue("3");
  await expect(shopper.main).toContainText("Kept for later");
});

test("a visitor who wants more than is left is told before signing in, and keeps their message", async ({
  shopper,
}) => {
  await shopper.visit(`/products/${await makeSampleProduct({ stock: 2 })}`);
  await shopper.unfold("personalize.card");
  await shopper.fill({ "personalize.message": "Kept for later", "product.quantity": "3" });
  await shopper.press("product.addToCart");
  await expect(shopper.field("product.quantity")).toHaveAttribute("aria-invalid", "true");
  await expect(shopper.field("personalize.message")).toHaveValue("Kept for later");
});

test("an Add to cart that the account's cart has no stock left for comes back as it was filled in @journey", async ({
  shopper,
  newShopper,
}) => {
  const customer = await (await newShopper()).signIn();
  const product = await makeSampleProduct({ name: { en: "Lily", ar: "Lily" }, stock: 3 });
  await fillCart(customer, product, 2);
  await shopper.visit(`/products/${product}`);
  await shopper.unfold("personalize.card");
  await shopper.fill({ "personalize.message": "Kept for later", "product.quantity": "2" });
  await shopper.press("product.addToCart");
  await shopper.expectAt("/login");
  await shopper.logIn(customer.phone);

  await expect(shopper.page.locator(".toast")).toContainText(
    shopper.t("problems.notEnoughStock", { product: "Lily", available: 3 }),
  );
  await expect(shopper.field("personalize.message")).toHaveValue("Kept for later");
  await expect(shopper.field("product.quantity")).toHaveValue("2");
  await shopper.fill({ "product.quantity": "1" });
  await shopper.press("product.addToCart");
  await shopper.expectAt("/cart");
  await expect(shopper.main).toContainText("Kept for later");
});

test("a visitor's heart completes after they log in, and they keep their place @journey", async ({
  shopper,
  newShopper,
}) => {
  const { phone } = await (await newShopper()).signIn();
  await shopper.visit("/products");
  const heart = shopper.page.locator(".product-card").last().getByRole("button");
  await heart.click();
  await shopper.expectAt("/login");
  await expect(shopper.field("fields.phone")).toBeInViewport();
  await shopper.logIn(phone);
  await shopper.expectAt("/products");
  await expect(heart).toHaveAttribute("aria-pressed", "true");
  await expect(heart).toBeInViewport();
});

test("a form that is sent after the session has ended says that it was not saved", async ({ shopper, page }) => {
  await shopper.signIn();
  await shopper.visit("/profile/payment-method");
  await shopper.main.getByRole("radio").first().check();
  await page.context().clearCookies();
  await shopper.press("form.save");
  await shopper.expectAt("/login");
  await shopper.expectToast("problems.signedOut");
});

test("a forgotten password leads to the hotline, and Google's button explains itself", async ({ shopper, t }) => {
  await shopper.visit("/login?with=password");
  await shopper.main.getByText(t("auth.loginWithGoogle"), { exact: true }).click();
  await expect(shopper.main.getByText(t("auth.googleUnavailable"))).toBeVisible();
  await shopper.follow("pages.forgot-password");
  await expect(shopper.link("auth.call")).toHaveAttribute("href", "tel:920000000");
});

test("the demo's printed link signs in the sample customer once", async ({ shopper, newShopper, shop }) => {
  await shop.restart();
  const [link] = /\/sign-in\/\S+/.exec(shop.log.findLast(({ msg }) => msg.includes("/sign-in/")).msg);
  await shopper.visit(link);
  await shopper.press("auth.login");
  await shopper.visit("/profile/my-orders");
  await expect(shopper.main.getByRole("article")).toHaveCount(7);

  const second = await newShopper();
  await second.visit(link);
  await second.press("auth.login");
  await second.expectText("errorPage.linkExpired.title");
});
