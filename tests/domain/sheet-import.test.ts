import { existsSync, symlinkSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { config } from "~/.server/platform/config";
import { placeOrder } from "~/domain/checkout/place-order.server";
import { readPicture } from "~/domain/media/pictures.server";
import { BATCH_ROWS } from "~/domain/shared/batches";
import { importCatalogue } from "~/domain/workflows/sheets/import-catalogue.server";
import { withFreshDatabase } from "../support/database";
import {
  fillCart,
  insert,
  makeCategory,
  makeCustomer,
  makePlaces,
  makeProduct,
  must,
  pickupChoices,
  reviewed,
  rowsOf,
} from "../support/factories";
import { HEIC_BYTES, plainPicture } from "../support/files";
import { exported, importSheet, problemsOf, productRows, saveSheet, sheetOf, xlsx, zip } from "../support/sheets";

withFreshDatabase();

const imported = async (content, options?) => must(await importSheet(content, options));
const hasStoredPictures = () => existsSync(path.join(config().DATA_DIR, "files/pictures"));

const FULL = {
  ...{ occasions: "Eid|Wedding", stock: "7", most_selling: "1", fresh_pick: "1", hidden: "1" },
  ...{ english_description: "Twenty stems", arabic_description: "عشرون ساقًا", preparation_minutes: "90" },
};

describe("rows", () => {
  test("create products that search can find, and a second import changes nothing", async () => {
    const sheet = sheetOf(FULL, { price: "12.5" });
    expect(await imported(sheet)).toMatchObject({ created: 2, updated: 0, unchanged: 0 });
    expect(await exported()).toMatchObject([
      { sku: "TUL-1", price: "90.00", ...FULL },
      { price: "12.50", stock: "" },
    ]);
    const products = await rowsOf("products");
    expect(products[0].searchText).toBe("tulips توليب twenty stems عشرون ساقا");

    expect(await imported(sheet)).toMatchObject({
      created: 0,
      updated: 0,
      unchanged: 2,
      newCategories: [],
      newOccasions: [],
    });
    expect(await rowsOf("products")).toEqual(products);
  });

  test("leave alone what an absent column holds", async () => {
    await imported(sheetOf(FULL));
    const [[before], [variant]] = [await rowsOf("products"), await rowsOf("variants")];
    const report = await imported(sheetOf({ sku: "tul-1", price: "95" }));
    expect(report.firstChanges).toMatchObject([
      { row: 2, isNew: false, differences: [{ column: "price", from: "90.00", to: "95.00" }] },
    ]);
    expect([await rowsOf("products"), await rowsOf("variants")]).toEqual([[before], [{ ...variant, price: 9500 }]]);
    expect(await exported()).toMatchObject([FULL]);
  });

  test("report a move to another category once, by its names in both languages", async () => {
    await imported(sheetOf({ sku: "TUL-1", category: "Tulips", arabic_category: "توليب" }));
    const report = await imported(sheetOf({ sku: "TUL-1", category: "Bulbs", arabic_category: "أبصال" }));
    expect(report.firstChanges[0].differences).toEqual([
      { column: "category", from: "Tulips", to: "Bulbs", arabic: { from: "توليب", to: "أبصال" } },
    ]);
  });

  test("clear what an empty cell names, but for the picture", async () => {
    await imported(sheetOf({ ...FULL, image: "a.png" }), { beside: { "a.png": await plainPicture() } });
    const [{ image }] = await exported();
    await imported(sheetOf({ ...Object.fromEntries(Object.keys(FULL).map((column) => [column, ""])), image: "" }));
    expect(await exported()).toMatchObject([
      {
        ...{ occasions: "", stock: "", most_selling: "0", fresh_pick: "0", hidden: "0", image },
        ...{ english_description: "", arabic_description: "", preparation_minutes: "0" },
      },
    ]);
  });

  test("are all refused for one bad price, which is named by row and column", async () => {
    const result = await importSheet(sheetOf({ image: "a.png" }, { price: "abc" }), {
      beside: { "a.png": await plainPicture() },
    });
    expect(result).toEqual({
      canSkip: true,
      ok: false,
      count: 1,
      problems: [{ code: "priceInvalid", row: 3, column: "price", value: "abc" }],
    });
    expect([await rowsOf("products"), await rowsOf("categories"), hasStoredPictures()]).toEqual([[], [], false]);
  });

  test("are rolled back by a fault after the first batch, and all saved without one", async () => {
    const sheet = sheetOf(...Array(BATCH_ROWS + 1).fill({ occasions: "Eid|Wedding" }));
    const onProgress = ({ stage }) => {
      if (stage === "saving") throw new Error("The disk is full");
    };
    await expect(importSheet(sheet, { onProgress })).rejects.toThrow("The disk is full");
    expect([await rowsOf("products"), await rowsOf("categories")]).toEqual([[], []]);

    await imported(sheet);
    expect((await exported()).map(({ occasions }) => occasions)).toEqual(Array(BATCH_ROWS + 1).fill("Eid|Wedding"));
  });

  test("are reported alike by a dry run, which stores nothing", async () => {
    const [sheet, beside] = [sheetOf({ ...FULL, image: "a.png" }), { "a.png": await plainPicture() }];
    const preview = await imported(sheet, { beside, dryRun: true });
    expect([await rowsOf("products"), await rowsOf("occasions"), hasStoredPictures()]).toEqual([[], [], false]);
    expect(await imported(sheet, { beside })).toEqual(preview);
  });

  test("are refused when a spreadsheet rewrote their SKUs", async () => {
    await makeProduct({ sku: "00731" });
    const skus = ["731", "6.28104E+12", "3-Dec", "DEC-03", "732"];
    expect(problemsOf(await importSheet(sheetOf(...skus.map((sku) => ({ sku })))))).toEqual([
      "2 sku skuShortened",
      "3 sku skuRewritten",
      "4 sku skuRewritten",
    ]);
    const rows = productRows({ sku: 6_281_040_000_017 }, { sku: 1_234_567_890_123_450 }, { sku: 1.1 });
    expect(problemsOf(await importSheet(xlsx([{ rows }])))).toEqual(["3 sku skuRewritten", "4 sku skuRewritten"]);
  });
});

describe("categories and occasions", () => {
  test("match by either name, however it is typed, and new ones are made once", async () => {
    await makeCategory({ nameEn: "Gift boxes", nameAr: "علب الهدايا", position: 4 });
    await insert("occasions", { nameEn: "Birthday", nameAr: "عيد ميلاد", hidden: 1 });
    const report = await imported(
      sheetOf(
        { category: " GIFT  Boxes", occasions: "عيد  ميلاد | birth day|Wedding" },
        { category: "علب الهدايا", occasions: "wedding" },
        { category: "نباتات" },
        { category: "Plants", arabic_category: "نباتات" },
      ),
    );
    expect(report).toMatchObject({
      newCategories: [{ en: "Plants", ar: "نباتات" }],
      newOccasions: [{ en: "Wedding", ar: "Wedding" }],
    });
    expect((await exported()).map(({ category, occasions }) => [category, occasions])).toEqual([
      ["Gift boxes", "Birthday|Wedding"],
      ["Gift boxes", "Wedding"],
      ["Plants", ""],
      ["Plants", ""],
    ]);
    expect((await rowsOf("categories")).map(({ position }) => position)).toEqual([4, 5]);
  });

  test("are never renamed or doubled by an Arabic name left over from an export", async () => {
    await makeCategory({ nameEn: "Vases", nameAr: "مزهريات" });
    await makeCategory({ nameEn: "Cakes", nameAr: "كيك" });
    const moved = await imported(sheetOf({ category: "Cakes", arabic_category: "مزهريات" }));
    expect(moved.notices).toMatchObject([{ code: "arabicNameKept", row: 2 }]);
    expect(await exported()).toMatchObject([{ category: "Cakes", arabic_category: "كيك" }]);
    expect(problemsOf(await importSheet(sheetOf({ category: "Jars", arabic_category: "مزهريات" })))).toEqual([
      "2 arabic_category arabicNameTaken",
    ]);
  });
});

describe("pictures", () => {
  test("come from beside the sheet or from its ZIP, and one file is one picture", async () => {
    const picture = await plainPicture();
    await imported(sheetOf({ image: "صور\\أحمر.png" }), { beside: { ["صور/أحمر.png".normalize("NFD")]: picture } });
    const [{ picture: key }] = await rowsOf("products");
    expect(await readPicture({ key, size: 160, format: "jpg" })).toBeInstanceOf(Buffer);

    const sheet = sheetOf({ image: "red.png" }, { image: "wide.png" });
    const archive = zip({ "new/list.csv": sheet, "new/Red.PNG": picture, "new/wide.png": await plainPicture(500) });
    expect(await imported(archive)).toMatchObject({ unchanged: 1, created: 1 });
    expect(new Set((await exported()).map(({ image }) => image)).size).toBe(2);
  });

  test("must be pictures, inside the sheet's folder", async () => {
    const outside = saveSheet(await plainPicture());
    const climbing = `../${path.basename(outside.folder)}/sheet`;
    const names = ["gone.png", "photos", "note.png", "phone.jpg", climbing, outside.file, "link.png", "file:///a.png"];
    const { file, folder } = saveSheet(sheetOf(...names.map((image) => ({ image }))), {
      ...{ "photos/x": "x", "note.png": "words", "phone.jpg": HEIC_BYTES },
    });
    symlinkSync(outside.file, path.join(folder, "link.png"));
    const { problems } = await importCatalogue(file, { pictureFolder: folder });
    expect(problems.map(({ code }) => code)).toEqual([
      ...["imageMissing", "imageMissing", "pictureUnreadable", "pictureHeic"],
      ...Array(4).fill("imageOutside"),
    ]);
  });

  test("cannot come with a sheet that is uploaded alone", async () => {
    const result = await importSheet(sheetOf({ image: "sheet" }), { pictureFolder: undefined });
    expect(problemsOf(result)).toEqual(["2 image imageNeedsZip"]);
  });
});

describe("beside other work", () => {
  test("two imports at once make each product and category once", async () => {
    const sheet = sheetOf({ occasions: "Eid" }, {});
    const reports = await Promise.all([imported(sheet), imported(sheet)]);
    expect(reports.map(({ created }) => created).sort()).toEqual([0, 2]);
    expect([(await rowsOf("categories")).length, (await rowsOf("occasions")).length]).toEqual([1, 1]);
  });

  test("orders placed during an import keep the stock that they took", async () => {
    await imported(sheetOf({ stock: "10" }, { stock: "10" }));
    const choices = pickupChoices(await makePlaces());
    const requests = [];
    for (let buyer = 0; buyer < 4; buyer++) {
      const customer = await makeCustomer();
      for (const { id } of await rowsOf("products")) await fillCart(customer, id);
      requests.push(await reviewed(customer, choices));
    }

    // The orders set off as the import ends its reading, and the sheet lists the products against their lock order.
    let orders: Promise<unknown[]>;
    const onProgress = ({ stage, done }) => {
      if (stage === "reading" && done === 2) orders = Promise.all(requests.map(placeOrder));
    };
    await imported(sheetOf({ sku: "TUL-2", english_name: "Pink" }, { sku: "TUL-1", english_name: "Red" }), {
      onProgress,
    });
    expect(await orders).toMatchObject(Array(4).fill({ ok: true }));
    expect(await exported()).toMatchObject([
      { english_name: "Red", stock: "6" },
      { english_name: "Pink", stock: "6" },
    ]);
  });
});
