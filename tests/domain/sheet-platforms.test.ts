import { describe, expect, test } from "vitest";
import { findRedirect } from "~/domain/redirects/redirects.server";
import { untranslatedPage } from "~/domain/workflows/editing/untranslated.server";
import { withFreshDatabase } from "../support/database";
import { makeCategory, must, rowsOf, update, updateVariant } from "../support/factories";
import { PLATFORM_FILES, SHOPIFY, shopifyFile } from "../support/platform-files";
import { csv, exported, importSheet, problemsOf } from "../support/sheets";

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

describe("a changed export, imported again", () => {
  const row = (Handle, Title, option, price, sku = "") => ({
    Handle,
    Title,
    "Option1 Name": "Size",
    "Option1 Value": option,
    "Variant SKU": sku,
    "Variant Price": price,
    "Variant Inventory Qty": "3",
  });
  const bring = async (...records) => must(await importSheet(shopifyFile(records), OPTIONS));
  const shown = async () => (await exported()).map((one) => [one.english_name, one.english_option, one.price].join());

  test("updates the product with that handle, whatever has happened to its sizes and SKUs", async () => {
    await bring(row("peony", "Peony", "Default Title", "90"), row("orchid", "Orchid", "Small", "50"));
    const report = await bring(
      row("peony", "Peony", "Default Title", "95", "PEO"),
      row("orchid", "Orchid", "Small", "50"),
      row("orchid", "", "Large", "80"),
    );
    expect(report).toMatchObject({ created: 0, updated: 2 });
    expect(await shown()).toEqual(["Peony,,95.00", "Orchid,Small,50.00", ",Large,80.00"]);
  });

  test("hides a variant that has gone, says so, and shows it again when it is back", async () => {
    const [small, large] = [row("rose", "Rose", "Small", "50"), row("rose", "", "Large", "80")];
    await bring(small, large);
    const { notices } = await bring(small, row("rose", "", "Grand", "99"));
    const hidden = async () => (await rowsOf("variants")).filter((one) => one.hidden).map(({ nameEn }) => nameEn);
    expect([notices, await hidden()]).toMatchObject([[{ code: "variantWithdrawn" }], ["Large"]]);
    await bring(small, large);
    expect(await hidden()).toEqual(["Grand"]);
  });

  test("does not lay one product over another that has its SKU", async () => {
    const lily = row("lily", "Lily", "Default Title", "300", "BQ");
    await bring(lily);
    const { notices } = await bring(row("aster", "Aster", "Default Title", "50", "BQ"), lily);
    expect([notices, await shown()]).toMatchObject([
      [{ code: "skuReplaced", row: 2 }],
      ["Lily,,300.00", "Aster,,50.00"],
    ]);
    expect(await bring({ ...lily, Handle: "white-lily", "Variant Price": "310" })).toMatchObject({
      created: 0,
      updated: 1,
    });
  });

  test("keeps the translation of a name in two scripts", async () => {
    const bouquet = row("love", "باقة Forever Love", "Default Title", "90");
    await bring(bouquet);
    await update("products", (await rowsOf("products"))[0].id, { nameEn: "Forever Love bouquet" });
    expect(await bring(bouquet)).toMatchObject({ unchanged: 1 });
  });
});

test("a price of 0 and a file with no stock are named, and a product's own count and sale reach its options", async () => {
  const arch = { Handle: "arch", Title: "Arch", "Variant Price": "0.00" };
  const { notices } = must(await importSheet(shopifyFile([arch, { ...arch, Handle: "vase", "Variant Price": "9" }])));
  expect(notices.map(({ code }) => code)).toEqual(["stockUnknown", "rowHasNoPrice"]);

  const salla = [
    ["النوع", "اسم المنتج", "سعر المنتج", "السعر المخفض", "الكمية", "[1] الاسم", "[1] القيمة"],
    ["منتج", "جوري", "100", "80", "5", "الحجم", ""],
    ["خيار", "", "100", "", "", "", "صغيرة"],
    ["خيار", "", "150", "", "2", "", "كبيرة"],
  ];
  const { report, rows } = await moveIn(csv(salla));
  expect(rows.slice(1)).toMatchObject([
    { sale_price: "80.00", stock: "5" },
    { sale_price: "", stock: "2" },
  ]);
  expect(report.notices).toMatchObject([
    { code: "stockShared", row: 3 },
    { code: "saleNotShared", row: 4 },
  ]);
});

test("WooCommerce's entities, shortcodes, lists and short description become plain text", async () => {
  const { report, rows } = await moveIn(
    csv([
      ["Type", "Name", "Regular price", "Stock", "Short description", "Description", "Categories"],
      [
        "simple",
        "Roses &amp; lilies <3",
        "90",
        "",
        "No vase.",
        "[vc_row]One.\\n\\nTwo:\\n<ul>\\n<li>A</li>\\n</ul>[/vc_row]",
        "Roses > Red, Bouquets > Roses",
      ],
    ]),
  );
  expect(rows).toMatchObject([
    { english_name: "Roses & lilies <3", english_description: "No vase.\n\nOne.\n\nTwo:\n• A", category: "Red" },
  ]);
  expect(report.notices).toMatchObject([{ code: "categoriesLeftOut", other: "Roses" }]);
});
