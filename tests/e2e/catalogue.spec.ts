import { findProduct } from "~/domain/catalog/products.server";
import { expect, test } from "../support/browser";
import { makeSampleProduct, rowOf, uniquePhone, update, variantWithSku } from "../support/factories";
import { PLATFORM_FILES } from "../support/platform-files";

test("an owner adds a size and a sale, and a shopper finds it by colour under Offers and buys it @journey", async ({
  shopper,
  newShopper,
  language,
}) => {
  const name = `Zinnias ${uniquePhone().slice(-6)}`;
  const id = await makeSampleProduct({ name: { en: name, ar: name }, colours: ["green"], stock: 0 });
  const owner = await newShopper();
  await owner.signInAsStaff();
  const inLanguage = (key) => owner.t(key, { label: owner.t("admin.fields.option") });

  await owner.visit(`/admin/products/${id}`);
  for (const [en, ar, price] of [
    ["Medium", "وسط", "150"],
    ["Large", "كبيرة", "٢٠٠"],
  ]) {
    await owner.follow("admin.variants.add");
    await owner.main.getByLabel(inLanguage("admin.inEnglish")).fill(en);
    await owner.main.getByLabel(inLanguage("admin.inArabic")).fill(ar);
    await owner.fill({ "admin.fields.price": price });
    await owner.press("form.save");
    await owner.expectAt(`/admin/products/${id}`);
  }
  await expect(owner.field("admin.fields.price")).toHaveCount(0);

  await owner.visit(`/admin/offers?q=${name}`);
  await owner.main.getByRole("checkbox", { name }).check();
  await owner.fill({ "admin.offers.percent": "100" });
  await owner.press("admin.offers.start");
  await owner.expectError("admin.offers.percent", "salePercentInvalid");
  await owner.fill({ "admin.offers.percent": "25%" });
  await owner.press("admin.offers.start");
  await owner.expectToast("admin.offers.done.start");

  await shopper.signIn();
  await shopper.visit("/offers");
  await shopper.unfold("listing.filters.title");
  await shopper.main.locator("[name=colour]").selectOption("green");
  await shopper.press("listing.filters.apply");
  const card = shopper.main.locator(".product-card", { hasText: name });
  await expect(card).toContainText(shopper.t("product.from", { amount: shopper.money(7500) }));
  await expect(card.locator("del")).toContainText(shopper.money(10_000));
  await card.getByRole("link").click();
  await shopper.expectAt(`/products/${id}-${name.toLowerCase().replace(" ", "-")}`);

  const large = language === "ar" ? "كبيرة" : "Large";
  await expect(shopper.main.getByRole("radio", { name: shopper.t("product.soldOut") })).toBeDisabled();
  await shopper.choose(large);
  await shopper.press("product.addToCart");
  await shopper.reviewPickup();
  const orderId = await shopper.confirmOrder();
  await expect(shopper.main).toContainText(`${name} – ${large}`);
  expect((await rowOf("orders", orderId)).total).toBe(15_000);

  await owner.main.getByRole("checkbox", { name }).check();
  await owner.press("admin.offers.end");
  await owner.expectToast("admin.offers.done.end");
  expect(await findProduct(id)).toMatchObject({ isOnSale: false });
  await owner.visit(`/admin/products/${id}`);
  await owner.press("admin.copyProduct");
  await owner.expectToast("admin.productCopied");
  await expect(owner.field("admin.fields.hidden")).toBeChecked();
});

test("an owner moves in from Salla without a slipped row, and sees what is left to translate", async ({
  shopper: owner,
}) => {
  await owner.signInAsStaff();
  await owner.visit("/admin/import");
  await owner
    .field("admin.sheets.file")
    .setInputFiles({ name: "salla.xlsx", mimeType: "application/octet-stream", buffer: PLATFORM_FILES.salla });
  await owner.press("admin.sheets.check");
  await owner.expectText("problems.rowSlipped");
  await owner.press("admin.sheets.skip");
  await owner.expectText("admin.sheets.recognised", { platform: owner.t("admin.sheets.platforms.salla") });
  await owner.press("admin.sheets.confirm");
  await owner.expectText("admin.sheets.imported");
  await owner.follow("admin.translations.title");
  await owner.main.getByRole("link", { name: "باقة جوري – كبيرة" }).click();
  await expect(owner.field("admin.fields.price")).toHaveValue("180");

  // Other tests count the sample shop's products and occasions.
  await update("products", (await variantWithSku("J-S")).productId, { hidden: 1 });
});
