import { expect, test } from "vitest";
import { findRedirect } from "~/domain/redirects/redirects.server";
import { untranslatedPage } from "~/domain/workflows/editing/untranslated.server";
import { withFreshDatabase } from "../support/database";
import { makeCategory, must, update, updateVariant } from "../support/factories";
import { PLATFORM_FILES, SHOPIFY, shopifyFile } from "../support/platform-files";
import { exported, importSheet, problemsOf } from "../support/sheets";

withFreshDatabase();

const OPTIONS = { skipPictures: true };
const remarksOf = (problems) => problemsOf({ problems });

/** Imports a file, and checks that a second time changes nothing. */
async function moveIn(file, options = {}) {
  const report = must(await importSheet(file, { ...OPTIONS, ...options }));
  const rows = await exported();
  expect(must(await importSheet(file, { ...OPTIONS, ...options }))).toMatchObject({ created: 0, updated: 0 });
  return { report, rows };
}

test.each(["shopify", "newerShopify"])("%s", async (name) => {
  const { report, rows } = await moveIn(PLATFORM_FILES[name]);
  expect(rows).toMatchObject([
    {
      english_name: "Red roses",
      arabic_name: "Red roses",
      category: "Bouquets",
      english_option: "Small",
      price: "150.00",
      sale_price: "120.00",
      stock: "0",
      hidden: "0",
      arabic_description: "Cut today & tied.\n\n• Roses\n• Ribbon",
    },
    { parent_sku: rows[0].sku, english_option: "Large", price: "220.00", sale_price: "", stock: "" },
    {
      sku: "'0042",
      arabic_name: "صبّار صغير",
      english_option: "",
      category: "Uncategorised",
      arabic_category: "غير مصنّف",
      price: "35.50",
      stock: "4",
      hidden: "1",
    },
  ]);
  expect(report).toMatchObject({
    platform: "shopify",
    created: 2,
    notices: [
      { code: "sheetColumnsIgnored", other: "Vendor" },
      { code: "rowNotGoods", row: 6 },
    ],
  });
  expect(await findRedirect("/en/collections/all/products/12-Red-Roses/?ref=x", "ar")).toBe("/ar/products/1-red-roses");
});

test.each(["woocommerce", "arabicWoocommerce"])("%s", async (name) => {
  const { report, rows } = await moveIn(PLATFORM_FILES[name]);
  expect(rows).toMatchObject([
    {
      sku: "TUL-RED",
      english_name: "Tulips",
      english_description: "From Holland.\n\nTen stems.",
      category: "Bunches, mixed",
      occasions: "Eid",
      colours: "red|white",
      english_option: "Red",
      price: "90.00",
      sale_price: "75.00",
      sale_starts: "2027-02-10",
      sale_ends: "2027-02-14",
      stock: "6",
    },
    { sku: expect.stringMatching(/^TUL-\w{8}$/), english_option: "White", price: "95.00", stock: "0" },
    { sku: "WC-10", english_description: "Glass", category: "Uncategorised", sale_price: "", hidden: "1" },
  ]);
  expect(report.notices.map(({ row, code }) => `${row} ${code}`)).toEqual([
    "5 saleLeftOut",
    "6 rowNotGoods",
    "7 rowNotGoods",
    "8 rowHasNoPrice",
  ]);
  expect(await findRedirect("/product/tulips/", "en")).toBe("/products/1-tulips");
});

test("salla, whose slipped row is named and then set aside", async () => {
  const refused = await importSheet(PLATFORM_FILES.salla, OPTIONS);
  expect([problemsOf(refused), refused.canSkip, await exported()]).toEqual([["5 [1] النوع rowSlipped"], true, []]);

  const { report, rows } = await moveIn(PLATFORM_FILES.salla, { skipBadRows: true });
  expect(rows).toMatchObject([
    {
      sku: "J-S",
      english_name: "باقة جوري",
      category: "باقات",
      occasions: "تخرج",
      arabic_option: "صغيرة",
      price: "100.00",
      sale_price: "79.50",
      sale_ends: "2027-02-14",
      stock: "3",
    },
    { arabic_option: "كبيرة", price: "180.00", sale_price: "", sale_ends: "", stock: "" },
  ]);
  expect(remarksOf(report.notices)).toEqual(["sheetIgnored", "6 رمز المنتج sku skuReplaced", "7 rowNotGoods"]);
  expect(await findRedirect("/ar/باقة-جوري/p5501", "ar")).toBe("/ar/products/1-باقة-جوري");
});

test("zid", async () => {
  await makeCategory({ nameEn: "House plants", nameAr: "داخلية" });
  const { rows } = await moveIn(PLATFORM_FILES.zid);
  expect(rows).toMatchObject([
    {
      english_name: "Orchid",
      arabic_name: "أوركيد",
      english_description: "في حوض",
      category: "House plants",
      colours: "white|purple",
      english_option: "White",
      arabic_option: "أبيض",
      price: "200.00",
      sale_price: "170.00",
      stock: "",
    },
    { sku: "Z-1-P", price: "230.00", sale_price: "", stock: "2" },
    { sku: "Z-2", english_name: "تمر", price: "60.00", sale_price: "", stock: "9", hidden: "1" },
  ]);
});

test("what needs translating is listed, and a translation outlasts the next import", async () => {
  await moveIn(PLATFORM_FILES.shopify);
  const parts = async () => (await untranslatedPage(1)).rows.map(({ part, name }) => `${part} ${name}`);
  expect(await parts()).toEqual([
    "category Bouquets",
    "name Red roses",
    "name صبّار صغير",
    "variant Red roses – Small",
    "variant Red roses – Large",
  ]);
  await update("products", 1, { nameAr: "جوري أحمر", descriptionAr: "قُطف اليوم" });
  await updateVariant(1, { nameAr: "صغيرة" });

  must(await importSheet(PLATFORM_FILES.shopify.replace("Red roses", "Crimson roses"), OPTIONS));
  expect((await exported())[0]).toMatchObject({
    english_name: "Crimson roses",
    arabic_name: "جوري أحمر",
    arabic_description: "قُطف اليوم",
    arabic_option: "صغيرة",
  });
  expect(await parts()).toHaveLength(3);
});

test("a fault is named by the file's own heading, and what is too long is cut and reported", async () => {
  const [roses, large] = SHOPIFY;
  expect(
    problemsOf(
      await importSheet(
        shopifyFile([roses, { ...large, "Variant Price": "ask" }, { Handle: "lost", "Variant Price": "5" }]),
        OPTIONS,
      ),
    ),
  ).toEqual(["3 Variant Price priceInvalid", "4 rowHasNoProduct"]);

  const pictures = Array.from({ length: 11 }, (_, index) => ({
    Handle: roses.Handle,
    "Image Src": `http://127.0.0.1:1/fit=1,w=2/${index}.jpg`,
  }));
  const wordy = { ...roses, Vendor: "", "Body (HTML)": `${"<div>".repeat(50)}${"word ".repeat(900)}` };
  const report = must(await importSheet(shopifyFile([wordy, ...pictures])));
  expect([remarksOf(report.notices).sort(), report.downloads]).toEqual([
    ["2 Body (HTML) textShortened", "2 picturesLeftOut"],
    10,
  ]);
  expect((await exported())[0].english_description).toMatch(/^(word ){390,399}word…$/);
});
