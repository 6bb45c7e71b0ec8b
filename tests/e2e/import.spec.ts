import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, test } from "../support/browser";
import { makeSampleProduct, rowOf, variantWithSku } from "../support/factories";
import { plainPicture } from "../support/files";
import { productRows, sheetOf, xlsx, zip } from "../support/sheets";

test("the owner mends a refused sheet, previews it, imports it with its picture and exports it", async ({
  shopper,
  page,
  t,
}) => {
  const [known, fresh] = [1, 2].map(() => `T-${randomUUID().slice(0, 8)}`.toUpperCase());
  await makeSampleProduct({ sku: known, price: 7000 });
  async function stored(sku) {
    const variant = await variantWithSku(sku);
    return variant && { ...variant, ...(await rowOf("products", variant.productId)) };
  }
  const upload = async (name, buffer) => {
    await shopper.field("admin.sheets.file").setInputFiles({ name, mimeType: "application/octet-stream", buffer });
    await shopper.press("admin.sheets.check");
  };

  await shopper.signInAsStaff("owner");
  await shopper.visit("/admin/manage");
  await shopper.follow("admin.groups.import");
  await shopper.press("admin.sheets.check");
  await shopper.expectText("problems.sheetRequired");

  await upload("products.csv", Buffer.from(sheetOf({ sku: known }, { sku: fresh, price: "abc" })));
  await shopper.expectText("admin.sheets.cell", { row: 3, column: "price" });
  await expect(shopper.button("admin.sheets.confirm")).toHaveCount(0);
  await shopper.follow("admin.sheets.uploadAgain");

  // Hidden, so that the other tests' listings stay as they are.
  const shared = { category: "bouquets", hidden: true };
  const rows = productRows({ sku: known, price: 75.5, ...shared }, { sku: fresh, image: "tulips.png", ...shared });
  await upload("products.zip", zip({ "products.xlsx": xlsx([{ rows }]), "tulips.png": await plainPicture() }));
  await shopper.expectText("admin.sheets.notSavedYet");
  await expect(shopper.main.getByRole("listitem").filter({ hasText: known })).toContainText(
    new RegExp(`${t("admin.fields.price")}70\\.00.*75\\.50`),
  );
  expect(await stored(fresh)).toBeUndefined();

  await shopper.press("admin.sheets.confirm");
  await shopper.expectText("admin.sheets.imported");
  await expect(page.locator(".import-counts dd")).toHaveText(["1", "1", "0"]);
  const { picture } = await stored(fresh);
  expect((await page.request.get(`/pictures/${picture}-160.webp`)).status()).toBe(200);

  await shopper.follow("admin.sheets.uploadAgain");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    shopper.link("admin.sheets.download.products").click(),
  ]);
  const exported = readFileSync(await download.path());
  expect(exported.toString()).toContain(`${known},Tulips,توليب,75.50,`);
  await upload(download.suggestedFilename(), exported);
  await expect(shopper.main).toContainText(t("admin.sheets.nothingToChange"));
});
