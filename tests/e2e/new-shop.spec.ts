import { expect, test as withSampleShop } from "../support/browser";
import { plainPicture, portraitPhoto } from "../support/files";
import { removeFolder, scratchFolder, startShop } from "../support/shop-process";
import { Shopper } from "../support/shopper";

const test = withSampleShop.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  emptyShop: async ({}, use) => {
    const DATA_DIR = scratchFolder();
    const shop = await startShop({ DATA_DIR });
    await use(shop);
    await shop.stop();
    removeFolder(DATA_DIR);
    expect(shop.log.filter(({ level }) => level === "error")).toEqual([]);
  },
});

const PASSWORD = "a long passphrase";

test("an owner opens an empty shop, a shopper orders, and a florist delivers @no-scripts", async ({
  emptyShop,
  browser,
  language,
  t,
}) => {
  test.setTimeout(180_000);
  const person = async () => {
    const context = await browser.newContext({ baseURL: emptyShop.url });
    return new Shopper(await context.newPage(), language, false, emptyShop.url);
  };
  const [owner, shopper, florist] = [await person(), await person(), await person()];
  const inBoth = async (key, english, arabic) => {
    const label = t(`admin.fields.${key}`);
    await owner.field("admin.inEnglish", { label }).fill(english);
    await owner.field("admin.inArabic", { label }).fill(arabic);
  };
  const nextStep = async (step) => {
    await owner.visit("/admin");
    await owner.follow(`admin.checklist.${step}`);
  };
  const save = async () => {
    await owner.press("form.save");
    await owner.expectToast("admin.saved");
  };

  const setUp = /\/admin\/set-up\/[\w-]+/.exec(emptyShop.log.map(({ msg }) => msg).join("\n"))[0];
  await owner.visit(setUp);
  await owner.fill({
    "fields.name": "Reem",
    "fields.email": "reem@example.com",
    "fields.password": PASSWORD,
    "fields.confirmPassword": PASSWORD,
  });
  await owner.press("admin.access.createOwner");
  await owner.expectText("admin.checklist.title");
  expect((await florist.visit(setUp)).status()).toBe(404);

  await owner.visit("/admin/customers");
  await owner.expectText("admin.customers.none");

  await nextStep("shop");
  await inBoth("name", "Rose House", "بيت الورد");
  await owner.fill({ "admin.fields.hotline": "٩٢٠٠٠٠٠٠١" });
  await save();

  await nextStep("cities");
  await inBoth("name", "Abha", "أبها");
  await save();

  await nextStep("slots");
  // The only city is chosen already, as the only category is below.
  await save();

  await nextStep("products");
  await owner.follow("admin.addFirst", { add: t("admin.lists.categories.add") });
  await inBoth("name", "Bouquets", "باقات");
  await save();

  await nextStep("products");
  await inBoth("name", "Taif roses", "ورد طائفي");
  await owner.fill({ "admin.fields.price": "a lot", "admin.fields.stock": "٥" });

  await owner.attach("admin.fields.picture", "roses.jpg", await portraitPhoto());
  await owner.attach("admin.pictureNumber", "box.png", await plainPicture(), { number: 2 });
  await owner.press("form.save");
  await owner.expectError("admin.fields.price", "priceInvalid");
  // The pictures are not chosen again.
  await owner.fill({ "admin.fields.price": "150.50" });
  await save();

  await owner.visit("/admin/staff/new");
  await owner.fill({
    "admin.fields.name": "Faisal",
    "admin.fields.email": "faisal@example.com",
    "admin.fields.password": PASSWORD,
  });
  await save();

  await shopper.visit("/register");
  await shopper.register();
  await shopper.visit("/products");
  await expect(shopper.page.getByRole("link", { name: t("pages.gallery") })).toHaveCount(0);
  await expect(shopper.page.locator(".logo").first()).toHaveText(language === "ar" ? "بيت الورد" : "Rose House");
  await shopper.main.getByRole("link", { name: language === "ar" ? "ورد طائفي" : "Taif roses" }).click();
  const shown = shopper.page.locator(".product-pictures > label > .picture img:visible");
  const isUpright = () => shown.evaluate((image) => image.naturalHeight > image.naturalWidth);
  await expect.poll(isUpright).toBe(true);
  const firstPicture = await shown.getAttribute("src");
  await shopper.page.getByAltText(t("product.picture", { number: 2 })).click();
  await expect(shown).not.toHaveAttribute("src", firstPicture);
  await shopper.press("product.addToCart");
  await shopper.press("cart.checkout");
  await shopper.press("destination.address");
  await shopper.press("address.add");
  await shopper.field("address.description").fill("حي المنسك");
  await shopper.press("address.save");

  const id = await shopper.confirmOrder();

  await florist.visit("/admin?flag=new");
  await florist.fill({ "fields.email": "Faisal@example.com", "fields.password": PASSWORD });
  await florist.press("auth.login");
  await florist.expectAt("/admin?flag=new");
  await expect(florist.page.getByRole("link", { name: t("admin.nav.manage") })).toHaveCount(0);
  await florist.follow("order.title", { id });
  await florist.press("admin.moves.accept");
  await florist.attach("admin.order.photo", "done.png", await plainPicture());
  await florist.press("admin.order.addPhoto");
  await florist.follow("admin.print.slip");
  await florist.expectText("admin.print.collect", { amount: florist.money(17_550, true) });
  await florist.follow("order.title", { id });
  await florist.press("admin.moves.dispatch");
  await expect(florist.page.locator(".toast")).toHaveText(
    t("admin.order.nowIs", { id, status: t("order.status.outForDelivery") }),
  );
  await florist.follow("admin.moves.deliver");
  await florist.press("admin.moves.deliver");
  await expect(florist.main.locator(".button").first()).toHaveText(t("admin.moves.paid"));
  await florist.follow("admin.moves.paid");
  await florist.press("admin.moves.paid");
  await expect(florist.main.locator(".timeline li", { hasText: "Faisal" })).toHaveCount(5);

  await shopper.visit(`/track-order/${id}`);
  await shopper.expectText("order.badge.delivered");
  await expect(shopper.main.locator(".timeline .reached")).toHaveCount(4);
  await expect(shopper.main).not.toContainText("Faisal");
  await expect(shopper.page.getByAltText(t("order.photo"))).toHaveJSProperty("naturalWidth", 480);

  await nextStep("messages");
  await owner.expectText("admin.outbox.toConnect");
  await expect(owner.main).not.toContainText(t("admin.outbox.empty"));

  await owner.visit("/admin/sales");
  await expect(owner.main.locator(".figures dd").first()).toHaveText(owner.money(17_550));
  await owner.visit("/admin/stock");
  await expect(owner.main.getByRole("textbox")).toHaveValue("4");
  for (const { page } of [owner, shopper, florist]) await page.context().close();
});
