import { expect, test } from "vitest";
import { db, transaction } from "~/.server/platform/db/database";
import { findProduct } from "~/domain/catalog/products.server";
import { setClock, withFreshDatabase } from "../support/database";
import { makeProduct, must, rowsOf, variantOf } from "../support/factories";
import { plainPicture } from "../support/files";
import {
  csv,
  exported,
  exportedText,
  importSheet,
  problemsOf,
  productRows,
  STYLE,
  sheetOf,
  xlsx,
} from "../support/sheets";

withFreshDatabase();

const VARIANT = { english_name: "", arabic_name: "", category: "", parent_sku: "tul-1" };
const LARGE = { ...VARIANT, english_option: "Large", arabic_option: "كبيرة", price: "150" };
const variants = async () =>
  (await exported()).map((row) => [row.sku, row.parent_sku, row.arabic_option, row.price].join());

test("a row with a parent is another variant, wherever it stands, and the first is named for it", async () => {
  const [header, parent, child] = productRows({}, LARGE);
  expect(must(await importSheet(csv([header, child, parent])))).toMatchObject({ created: 1, variants: 2 });
  expect(await variants()).toEqual(["TUL-1,,عادي,90.00", "TUL-2,TUL-1,كبيرة,150.00"]);

  must(await importSheet(sheetOf({ ...VARIANT, sku: "TUL-3", parent_sku: "TUL-2", english_option: "50" })));
  expect((await variants())[2]).toBe("TUL-3,TUL-1,50,90.00");
});

test("variants, sales, colours and several pictures export, and import again unchanged, here and into an empty shop", async () => {
  const files = Object.fromEntries(
    await Promise.all([1, 2, 3].map(async (size) => [`${size}.png`, await plainPicture(100 * size, 100)])),
  );
  const sheet = sheetOf(
    {
      image: "2.png | 1.png",
      option_image: "3.png",
      colours: "White, أحمر",
      sale_price: "70",
      sale_ends: "2027-02-14",
      english_option: "Small",
    },
    { ...LARGE, image: "1.png", stock: "3", hidden: "1" },
  );
  must(await importSheet(sheet, { beside: files }));
  const [file, [first, second]] = [await exportedText("products"), await exported()];
  expect([first, second]).toMatchObject([
    { colours: "red|white", sale_price: "70.00", hidden: "0" },
    { option_image: first.image.split("|")[1], hidden: "1" },
  ]);
  expect(must(await importSheet(file))).toMatchObject({ created: 0, updated: 0, unchanged: 1, notices: [] });

  await transaction(() => db().deleteFrom("products").execute());
  must(await importSheet(file));
  expect(await exportedText("products")).toBe(file);

  // A sheet from before these columns changes its own, and leaves the rest.
  must(await importSheet(sheetOf({ price: "95", image: "3.png" }), { beside: files }));
  expect(await exported()).toEqual([
    { ...first, price: "95.00", image: `${first.option_image}|${second.option_image}` },
    second,
  ]);
});

test("a new sale price does not inherit the days of a sale that is over", async () => {
  setClock("2027-03-01T09:00:00Z");
  must(await importSheet(sheetOf({ sale_price: "70", sale_ends: "2027-02-14" })));
  must(await importSheet(sheetOf({ sale_price: "60" })));
  expect(await findProduct(1)).toMatchObject({ price: 6000 });
});

test.each([
  "2027-02-14",
  "2027/2/14",
  "14/02/2027",
  "2/14/2027",
  "14.02.27",
  "14-Feb-2027",
  "February 14th, 2027",
  "١٤ فبراير ٢٠٢٧",
  "2027-02-14 23:59:59",
  { attributes: `s="${STYLE.date}"`, xml: "<v>46432.5</v>" },
])("%j is the 14th of February", async (day) => {
  must(await importSheet(xlsx([{ rows: productRows({ sale_price: "70", sale_ends: day }) }])));
  expect((await variantOf(1)).saleEnds).toBe("2027-02-14");
});

test.each([
  [{ sale_price: "70", sale_ends: "02/03/2027" }, "3 sale_ends sheetDateAmbiguous"],
  [{ sale_price: "70", sale_ends: "1448-09-01" }, "3 sale_ends sheetDateFormat"],
  [{ sale_price: "90" }, "3 sale_price saleNotLower"],
  [{ sale_ends: "2027-02-14" }, "3 sale_price salePriceMissing"],
  [{ sale_price: "70", sale_starts: "2027-02-15", sale_ends: "2027-02-14" }, "3 sale_ends endsBeforeStart"],
  [{ colours: "teal" }, "3 colours colourUnknown"],
  [{ image: [..."abcdefghijk"].join("|") }, "3 image picturesTooMany"],
  [{ ...LARGE, parent_sku: "NONE" }, "3 parent_sku parentUnknown"],
  [VARIANT, "3 english_option optionRequired"],
  [{ ...LARGE, sku: "OTHER" }, "3 sku variantElsewhere"],
])("%j is refused, and the rest can go on without it", async (row, problem) => {
  await makeProduct({ sku: "OTHER" });
  const refused = await importSheet(sheetOf({}, row));
  expect([problemsOf(refused), refused.canSkip, (await rowsOf("variants")).length]).toEqual([[problem], true, 1]);
  const report = must(await importSheet(sheetOf({}, row), { skipBadRows: true }));
  expect([problemsOf({ problems: report.skipped }), (await rowsOf("variants")).length]).toEqual([[problem], 2]);
});

test("the variants of a row that is set aside go with it, and a product's cell on a variant's row is reported", async () => {
  const report = must(
    await importSheet(sheetOf({ price: "?" }, LARGE, {}, { ...LARGE, parent_sku: "TUL-3", category: "Cakes" }), {
      skipBadRows: true,
    }),
  );
  expect(problemsOf({ problems: [...report.skipped, ...report.notices] })).toEqual([
    "2 price priceInvalid",
    "3 parent_sku parentUnknown",
    "5 category variantCellIgnored",
  ]);
  expect(await variants()).toEqual(["TUL-3,,عادي,90.00", "TUL-4,TUL-3,كبيرة,150.00"]);
});
