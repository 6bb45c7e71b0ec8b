import { expect, test } from "../support/browser";
import { fillCart, rowsOf, uniquePhone } from "../support/factories";

test.describe("@scripts", () => {
  test("the login and register dialogs replace each other, and close three ways", async ({ shopper, page, t }) => {
    await shopper.visit("/");
    const opener = page.locator(".header-actions").getByRole("link", { name: t("auth.login") });
    const login = page.getByRole("dialog", { name: t("code.title") });
    const ways = [
      () => page.keyboard.press("Escape"),
      () => page.mouse.click(2, 2),
      () => shopper.button("auth.close", {}, login).click(),
    ];
    for (const close of ways) {
      await opener.click();
      await expect(shopper.field("fields.phone", {}, login)).toBeFocused();
      await close();
      await expect(page.locator("dialog")).toHaveCount(0);
    }
    await expect(opener).toBeFocused();

    await opener.click();
    await shopper.follow("code.register", {}, login);
    await expect(login).toHaveCount(0);
    await shopper.register({}, page.getByRole("dialog", { name: t("auth.register") }));
    await shopper.expectAt("/profile/general-info");
    await expect(page.locator("dialog")).toHaveCount(0);
  });

  test("the dialog outlasts a dropped connection, and does not come back with Back", async ({ shopper, page, t }) => {
    await shopper.visit("/faqs");
    const prefetched = page.waitForResponse(/\/assets\/request-code-.*\.js/);
    await page
      .locator(".header-actions")
      .getByRole("link", { name: t("auth.login") })
      .click();
    await prefetched;
    await page.waitForFunction(() =>
      [...document.querySelectorAll("link[rel=modulepreload]")].every(
        ({ href }) => performance.getEntriesByName(href)[0],
      ),
    );
    const dialog = page.getByRole("dialog");
    await shopper.fill({ "fields.phone": uniquePhone() }, dialog);
    await page.context().setOffline(true);
    await shopper.button("code.send", {}, dialog).click();
    await expect(dialog).toContainText(t("status.connectionLost"));
    await page.context().setOffline(false);
    await shopper.press("status.retry", {}, dialog);
    await shopper.expectText("code.enter");

    await page.goBack();
    await shopper.expectAt("/faqs");
    await expect(dialog).toHaveCount(0);
  });

  test("fields are checked as they are left, without the server, and a password can be shown", async ({
    shopper,
    page,
  }) => {
    await shopper.visit("/register");
    const posts = [];
    page.on("request", (request) => request.method() === "POST" && posts.push(request.url()));
    await shopper.fill({ "fields.phone": "123", "fields.password": "secret" });
    await shopper.expectError("fields.phone", "phoneLength");
    await shopper.fill({ "fields.phone": "0500000001" });
    await expect(shopper.field("fields.phone")).not.toHaveAttribute("aria-invalid");

    await shopper.button("form.showPassword").first().click();
    await expect(shopper.field("fields.password")).toHaveAttribute("type", "text");
    expect(posts).toEqual([]);
  });

  test("after a refusal, typing mends the errors without losing the focus", async ({ shopper, page }) => {
    await shopper.visit("/register");
    await shopper.press("auth.register");
    await shopper.field("fields.name").click();
    await page.keyboard.type("Sara Ali");
    await expect(shopper.field("fields.name")).toHaveValue("Sara Ali");
    await expect(shopper.main.getByRole("alert").getByRole("link")).toHaveCount(6);
    await shopper.press("auth.register");
    await expect(shopper.main.getByRole("alert")).toBeFocused();
  });

  test("the heart and the quantity change before the server answers", async ({ shopper, page }) => {
    const roses = await shopper.sample("BQ-01");
    await fillCart(await shopper.signIn(), roses.id);
    await shopper.visit(`/products/${roses.id}`);
    const releaseHeart = await shopper.hold(/wishlist\.data/);
    await shopper.button("favorites.heart", roses).click();
    await expect(shopper.button("favorites.heart", roses)).toHaveAttribute("aria-pressed", "true");
    releaseHeart();
    await shopper.expectToast("favorites.added");

    await shopper.visit("/cart");
    const releaseCart = await shopper.hold(/cart\.data/);
    await shopper.button("cart.increase", roses).click();
    await expect(page.locator(".totals-total")).toContainText(shopper.money(49_800, true));
    releaseCart();
    await shopper.settle();
    await expect(shopper.field("cart.quantityOf", roses)).toHaveValue("2");
  });

  test("the logo pulses while a page loads", async ({ newShopper, t }) => {
    const shopper = await newShopper({ reducedMotion: "no-preference" });
    await shopper.visit("/products");
    const release = await shopper.hold(/\.data/);
    await shopper.link("pagination.next").click();
    const logo = shopper.page.getByRole("progressbar", { name: t("status.loading") });
    await expect(logo.locator("svg")).toHaveCSS("animation-name", "pulse");
    release();
    await expect(logo).toHaveCount(0);
  });

  test("an answer lost at a proxy offers a retry, which adds to the cart only once", async ({ shopper, page }) => {
    await shopper.signIn();
    await shopper.visit(`/products/${(await shopper.sample("BQ-01")).id}`);
    const loseTheAnswer = (route) => route.fetch().then(() => route.fulfill({ status: 502 }));
    await page.route(/\/products\/\d+\.data/, loseTheAnswer, { times: 1 });
    await shopper.button("product.addToCart").click();
    await shopper.press("status.retry", {}, page);
    await shopper.expectAt("/cart");
    await expect(page.locator('.stepper input[name="quantity"]:visible')).toHaveValue("1");
  });

  test("checkout waits for a quantity that was just typed, and for one that is refused", async ({ shopper, page }) => {
    const roses = await shopper.sample("BQ-01");
    await fillCart(await shopper.signIn(), roses.id);
    await shopper.visit("/cart");
    const quantity = shopper.field("cart.quantityOf", roses);
    const typeAndLeave = async (typed) => {
      const release = await shopper.hold(/cart\.data/);
      await quantity.fill(typed);
      await shopper.button("cart.checkout").click();
      release();
    };

    await typeAndLeave("many");
    await expect(quantity).toHaveAttribute("aria-invalid", "true");
    await typeAndLeave("٣");
    await expect(page).toHaveURL(/checkout/);
    await expect(shopper.main).toContainText(shopper.money(74_700, true));
  });

  test("a dropped connection offers a retry, and loses no typing", async ({ shopper, page, t }) => {
    const message = crypto.randomUUID();
    await shopper.visit("/contact-us");
    await shopper.fill({ "fields.name": "Sara", "fields.email": `${message}@example.com`, "contact.message": message });
    await page.context().setOffline(true);
    await shopper.button("contact.send").click();
    await expect(page.getByRole("alert")).toContainText(t("status.connectionLost"));
    await expect(shopper.field("contact.message")).toHaveValue(message);

    await page.context().setOffline(false);
    await shopper.press("status.retry", {}, page);
    await shopper.expectText("contact.sent");
    expect((await rowsOf("contactMessages")).filter((row) => row.message === message)).toHaveLength(1);
  });

  test("forms still post when the scripts fail to load", async ({ browser, shop, shopper, t }) => {
    const context = await browser.newContext({ baseURL: shop.url });
    await context.route(/\.js$/, (route) => route.abort());
    const page = await context.newPage();
    await page.goto(shopper.path("/login?with=password"));
    await page
      .getByRole("main")
      .getByRole("button", { name: t("auth.login"), exact: true })
      .click();
    await expect(page.getByRole("alert")).toContainText(t("problems.phoneRequired"));
    await context.close();
  });
});
