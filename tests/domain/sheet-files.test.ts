import { truncateSync } from "node:fs";
import { afterAll, describe, expect, test } from "vitest";
import { readConfig, setConfig } from "~/.server/platform/config";
import { MEGABYTE } from "~/domain/shared/limits";
import { openSheet } from "~/domain/workflows/sheets/files/open-sheet.server";
import { withScratch } from "~/domain/workflows/sheets/files/scratch.server";
import { readGrid } from "~/domain/workflows/sheets/grid";
import { importCatalogue } from "~/domain/workflows/sheets/import-catalogue.server";
import { LAYOUTS } from "~/domain/workflows/sheets/layouts.server";
import { SHEET_LIMITS } from "~/domain/workflows/sheets/limits";
import { refuseSheet, UnreadableSheet } from "~/domain/workflows/sheets/problems";
import { readProductRows } from "~/domain/workflows/sheets/product-rows";
import { plainPicture } from "../support/files";
import { csv, problemsOf, productRows, STYLE, sheetOf, xlsx, zip } from "../support/sheets";
import { removeFolder, scratchFolder } from "../support/shop-process";

const DATA_DIR = scratchFolder();
setConfig(readConfig({ DATA_DIR }));
afterAll(() => removeFolder(DATA_DIR));

/** Reads a file as far as its rows' values, which needs no database. */
const read = (content) =>
  withScratch(async (scratch) => {
    const { tables } = await openSheet(await scratch.save([Buffer.from(content)]), scratch);
    const grid = await readGrid(tables, LAYOUTS, () => undefined);
    const rows = await readProductRows(grid.rows, grid);
    return {
      values: rows.map(({ values }) => values),
      notices: grid.notices,
      problems: problemsOf(refuseSheet(grid.problems)),
    };
  }).catch((error) => {
    if (error instanceof UnreadableSheet) return { problems: problemsOf({ problems: [error.problem] }) };
    throw error;
  });

const column = async (name, content) => {
  const { values, problems } = await read(content);
  return problems.length > 0 ? problems : values.map((row) => row[name]);
};

const encode = (text, encoding) => {
  const characters = new TextDecoder(encoding).decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));
  return Buffer.from([...text].map((character) => characters.indexOf(character)));
};

const ROWS = [
  ["sku", "english_name", "arabic_name", "price", "category", "stock", "fresh_pick", "english_description"],
  ["LIL-7", "Crème lilies", "زنبق أبيض", "310.75", "Vases", "4", "1", 'Tall, in a 12" vase;\nby hand'],
  ["OUD-2", "Oud box", "علبة عود", "1480", "Boxes", "", "0", ""],
];
const [HEADER, ...BODY] = ROWS;
const CLEAN = csv(ROWS);

describe("a file as people save it", () => {
  const VALUES = [
    {
      ...{ sku: "LIL-7", english_name: "Crème lilies", arabic_name: "زنبق أبيض", price: 31_075, category: "Vases" },
      ...{ stock: 4, fresh_pick: true, english_description: 'Tall, in a 12" vase;\nby hand' },
    },
    {
      ...{ sku: "OUD-2", english_name: "Oud box", arabic_name: "علبة عود", price: 148_000, category: "Boxes" },
      ...{ stock: null, fresh_pick: false, english_description: "" },
    },
  ];
  const tabs = csv(ROWS, { delimiter: "\t" });

  test.each(
    Object.entries({
      clean: CLEAN,
      "with a byte-order mark": `\ufeff${CLEAN}`,
      "in Windows-1256": encode(CLEAN, "windows-1256"),
      "with semicolons and decimal commas": csv(ROWS, { delimiter: ";" }).replace("310.75", "310,75"),
      "as Excel's Unicode text": Buffer.from(`\ufeff${tabs}`, "utf16le"),
      "as UTF-16 with no mark": Buffer.from(tabs, "utf16le").swap16(),
      "with a sep= line": `sep=~\r\n${csv(ROWS, { delimiter: "~" })}`,
      "with Windows line ends": CLEAN.replaceAll("\n", "\r\n"),
      "with old Mac line ends": CLEAN.replaceAll("\n", "\r"),
      "with a title and empty rows": `BMW gifts; "new", price, sku\n\n${csv([HEADER, BODY[0], [" ", ""], BODY[1]])},,,\n`,
      "with spaces after separators": csv(ROWS, { delimiter: ", " }),
      "with headings as words": csv([HEADER.map((name) => `${name.replace("_", " ").toUpperCase()} `), ...BODY]),
      "with Arabic headings": CLEAN.replace("price,category,stock", "السعر,القسم,الكميه"),
      "with its columns reversed": csv(ROWS.map((row) => row.toReversed())),
      "with Arabic digits and small letters": CLEAN.replace("310.75", "٣١٠٫٧٥").replace("LIL-7", "lil-٧"),
      "as XLSX text": xlsx([{ rows: ROWS }]),
      "as XLSX numbers below a title": xlsx([
        { rows: [["Spring"], [], HEADER, BODY[0].with(3, 310.75).with(5, 4).with(6, true), BODY[1].with(3, 1480)] },
      ]),
      "in a ZIP from a Mac": zip({ "new/list.CSV": CLEAN, "__MACOSX/new/._list.CSV": "x", "new/~$list.xlsx": "x" }),
      "as XLSX in a ZIP": zip({ "list.xlsx": xlsx([{ rows: ROWS }]) }),
    }),
  )("%s reads the same", async (_, content) => {
    expect(await read(content)).toEqual({ values: VALUES, notices: [], problems: [] });
  });

  test("a column that we do not know is reported and left out", async () => {
    expect(await read(sheetOf({ stok: "3" }))).toMatchObject({
      notices: [{ code: "sheetColumnIgnored", column: "F", value: "stok" }],
      problems: [],
    });
  });

  test("rows are numbered as a spreadsheet shows them", async () => {
    const file = `sep=,\nTitle\n\n${CLEAN.replace("1480", "abc")}`;
    expect((await read(file)).problems).toEqual(["5 price priceInvalid"]);
  });

  test("a bare quote inside a cell is kept", async () => {
    expect(await column("english_name", sheetOf({}).replace("Tulips", '12" tulips'))).toEqual(['12" tulips']);
  });
});

describe("a file that cannot be trusted", () => {
  const misread = (encoding) => new TextDecoder(encoding).decode(Buffer.from("باقة توليب"));
  const described = sheetOf({ english_description: "OPEN" }, { english_description: "a, b" });

  test.each([
    ["nothing", "", "fileEmpty"],
    ["a header alone", csv([HEADER]), "sheetNoRows"],
    ["no header", csv(BODY), "sheetNoHeader"],
    ["no price column", `Title\n${csv(ROWS.map((row) => row.toSpliced(3, 1)))}`, "2 sheetColumnsMissing"],
    ["a column twice", sheetOf({ Price: "80" }), "1 price sheetColumnRepeated"],
    ["a SKU twice", sheetOf({ sku: "a-1" }, { sku: "A-1" }), "3 sku skuRepeated"],
    ["an empty name", sheetOf({ arabic_name: "\u200f" }), "2 arabic_name cellRequired"],
    ["an unquoted 1,250", sheetOf({ image: "" }).replace("90", "1,250"), "2 sheetRowTooLong"],
    [
      "an unquoted 1,250 under a spare separator",
      sheetOf({}).replace("90", "1,250").replace("\n", ",\n"),
      "2 sheetRowTooLong",
    ],
    ["a cut-off row", sheetOf({ stock: "5" }).slice(0, -3), "2 sheetRowTooShort"],
    ["a quote left open", sheetOf({}, {}).replace("TUL-2", '"TUL-2'), "3 sheetQuotes"],
    ["a quote that swallows the next row", described.replace("OPEN", '"Open'), "2 sheetQuotes"],
    ["another Arabic code page", encode(sheetOf({}), "iso-8859-6"), "sheetEncoding"],
    ["Arabic saved as question marks", sheetOf({ arabic_name: "???? 12" }), "2 arabic_name sheetArabicLost"],
    [
      "UTF-8 once opened as Windows-1252",
      sheetOf({ arabic_name: misread("windows-1252") }),
      "2 arabic_name sheetGarbled",
    ],
    [
      "UTF-8 once opened as Windows-1256",
      sheetOf({ arabic_name: misread("windows-1256") }),
      "2 arabic_name sheetGarbled",
    ],
    ["a spreadsheet error", sheetOf({ english_name: "#NAME?" }), "2 english_name sheetErrorValue"],
    ["occasions listed with commas", sheetOf({ occasions: "Eid, Wedding" }), "2 occasions occasionsSeparator"],
    ["an unclear flag", sheetOf({ hidden: "maybe" }), "2 hidden yesOrNo"],
    ["an old XLS", Buffer.from("d0cf11e0a1b11ae1", "hex"), "sheetLocked"],
    ["a ZIP with no sheet", zip({ "notes.txt": "x" }), "sheetFormat"],
    ["a ZIP with two sheets", zip({ "a.csv": CLEAN, "b.csv": CLEAN }), "zipSeveralSheets"],
    ["half a workbook", xlsx([{ rows: ROWS }]).subarray(0, 900), "sheetDamaged"],
  ])("%s is refused with the cause", async (_, content, problem) => {
    expect((await read(content)).problems).toEqual([problem]);
  });

  test("a picture is no sheet", async () => {
    expect((await read(await plainPicture())).problems).toEqual(["sheetFormat"]);
  });
});

describe("numbers", () => {
  const prices = (...typed) => column("price", sheetOf(...typed.map((price) => ({ price }))));

  test.each([
    ["1,250.5", 125_050],
    ["1.250,50", 125_050],
    ["1\u00a0250,5", 125_050],
    ["١٬٢٥٠", 125_000],
    ["1,250,000", 125_000_000],
    ["12,5", 1250],
    ["1250.000", 125_000],
    ["SAR 75", 7500],
    ["٧٥ ر.س.", 7500],
    ["７５", 7500],
    ["2.495E+02", 24_950],
    ["19.899999999999999", 1990],
  ])("%s is %i halalas", async (typed, halalas) => {
    expect(await prices(typed)).toEqual([halalas]);
  });

  test.each([
    ["1,250", "numberAmbiguous"],
    ["1.250", "numberAmbiguous"],
    ["0.125", "priceTooPrecise"],
    ["12,34,5", "priceInvalid"],
    ["1.250.50", "priceInvalid"],
    ["12 50", "priceInvalid"],
    ["-5", "priceInvalid"],
    ["$20", "priceInvalid"],
    ["10000000", "priceInvalid"],
  ])("%s alone is refused", async (typed, code) => {
    expect(await prices(typed)).toEqual([`2 price ${code}`]);
  });

  test("the file's other numbers decide what a mark means, when they agree", async () => {
    expect(await prices("1,250", "9.50")).toEqual([125_000, 950]);
    expect(await prices("1.250", "9,50")).toEqual([125_000, 950]);
    expect(await prices("1.250", "9.50")).toEqual(["2 price numberAmbiguous"]);
    expect(await prices("1,250", "9.50", "8,5")).toEqual(["2 price numberAmbiguous"]);
  });

  test("stock is whole, or unlimited", async () => {
    const stocks = (...typed) => column("stock", sheetOf(...typed.map((stock) => ({ stock }))));
    expect(await stocks("12.0", "0", "", "Unlimited", "غير محدود")).toEqual([12, 0, null, null, null]);
    expect(await stocks("1.5", "-1", "1.000")).toEqual([
      "2 stock stockInvalid",
      "3 stock stockInvalid",
      "4 stock numberAmbiguous",
    ]);
  });
});

describe("a workbook", () => {
  const cell = (name, value, options?) => column(name, xlsx([{ rows: productRows({ [name]: value }) }], options));
  const styled = (style, value) => ({ attributes: `s="${style}"`, xml: `<v>${value}</v>` });

  test("gives a formula's saved result, and refuses one that has none", async () => {
    expect(await cell("price", { xml: "<f>A1*1.1</f><v>110.00000000000001</v>" })).toEqual([11_000]);
    expect(await cell("stock", { attributes: 't="str"', xml: '<f>""</f><v></v>' })).toEqual([null]);
    expect(await cell("stock", { xml: "<f>B9</f><v/>" })).toEqual(["2 stock sheetFormula"]);
    const uncalculated = { workbookXml: '<calcPr fullCalcOnLoad="1"/>' };
    expect(await cell("price", { xml: "<f>B9</f><v>0</v>" }, uncalculated)).toEqual(["2 price sheetFormula"]);
    expect(await cell("stock", { attributes: 't="e"', xml: "<v>#N/A</v>" })).toEqual(["2 stock sheetErrorValue"]);
  });

  test("joins styled text, less its phonetic guide", async () => {
    const xml = "<x:is><r><t>Red </t></r><r><t>&amp; gold_x000A_&#x1F337;</t></r><rPh><t>no</t></rPh></x:is>";
    expect(await cell("english_description", { attributes: 't="inlineStr"', xml })).toEqual(["Red & gold\n🌷"]);
  });

  test("reads a number through its format", async () => {
    expect(await cell("price", styled(STYLE.riyals, 1.25))).toEqual([125]);
    expect(await cell("price", 1.255)).toEqual(["2 price priceTooPrecise"]);
    expect(await cell("sku", styled(STYLE.zeroPadded, 42))).toEqual(["00042"]);
    expect(await cell("sku", styled(STYLE.date, 46_359))).toEqual(["2 sku sheetDate"]);
    expect(await cell("price", styled(STYLE.percent, 0.5))).toEqual(["2 price sheetDate"]);
  });

  test("refuses merged cells among the products, but not in a title", async () => {
    const rows = [["Title"], ...productRows({ stock: 5 }, {})];
    const after = '<mergeCells><mergeCell ref="A1:F1"/><mergeCell ref="F3:F4"/></mergeCells>';
    expect((await read(xlsx([{ rows, after }]))).problems).toEqual(["3 stock sheetMerged"]);
  });

  test("is read from its one visible sheet of products", async () => {
    const notes = { name: "Notes", rows: [["Prices include VAT"]] };
    const old = { name: "Old", rows: productRows({ price: 1 }) };
    expect(await read(xlsx([notes, { ...old, state: "hidden" }, { rows: productRows({}) }]))).toMatchObject({
      values: [{ price: 9000 }],
      notices: [{ code: "sheetIgnored", other: "Notes" }],
    });
    expect((await read(xlsx([old, { rows: productRows({}) }]))).problems).toEqual(["sheetSeveral"]);
  });
});

describe("limits", () => {
  const withStrings = (xml) => xlsx([{ rows: ROWS }], { parts: { "xl/sharedStrings.xml": xml } });

  test.each([
    ["too many rows", () => sheetOf({}) + "x,,,,\n".repeat(SHEET_LIMITS.sheetRows), "sheetTooManyRows"],
    ["a row with no end", () => `${CLEAN}"${"x".repeat(2 * MEGABYTE)}`, "4 sheetRowEndless"],
    ["a part that unpacks a thousandfold", () => withStrings(new Uint8Array(16 * MEGABYTE)), "sheetUnpacksTooLarge"],
    ["XML that never closes", () => withStrings(`<sst a="${"x".repeat(2 * MEGABYTE)}`), "sheetDamaged"],
    ["XML nested without end", () => withStrings("<si>".repeat(1000)), "sheetDamaged"],
  ])("%s is refused", async (_, content, problem) => {
    expect((await read(content())).problems).toEqual([problem]);
  });

  test("an entry that is longer than its ZIP says is refused", async () => {
    const archive = zip({ "list.csv": CLEAN.repeat(100) });
    archive.writeUInt32LE(CLEAN.length, archive.indexOf("PK\x01\x02") + 24);
    expect((await read(archive)).problems).toEqual(["sheetDamaged"]);
  });

  test("a huge file is refused by its size", () =>
    withScratch(async (scratch) => {
      const file = await scratch.save([Buffer.from(CLEAN)]);
      truncateSync(file, SHEET_LIMITS.sheetMegabytes * MEGABYTE + 1);
      expect(problemsOf(await importCatalogue(file))).toEqual(["sheetTooLarge"]);
    }));
});
