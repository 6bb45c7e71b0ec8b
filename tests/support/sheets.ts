import { randomUUID } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { text } from "node:stream/consumers";
import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import { strToU8, zipSync } from "fflate";
import { config } from "~/.server/platform/config";
import { exportCsv } from "~/domain/workflows/sheets/export.server";
import { importCatalogue } from "~/domain/workflows/sheets/import-catalogue.server";
import { columnLetters } from "~/domain/workflows/sheets/table";

export const csv = (rows, options = {}) => stringify(rows, options);

export const zip = (files) =>
  Buffer.from(
    zipSync(
      Object.fromEntries(Object.entries(files).map(([name, c]) => [name, typeof c === "string" ? strToU8(c) : c])),
    ),
  );

/** A header and its rows. Each row is a sound product but for what `changes` says, and has only those columns more. */
export function productRows(...changes) {
  const products = changes.map((change, index) => ({
    sku: `TUL-${index + 1}`,
    english_name: "Tulips",
    arabic_name: "توليب",
    price: "90",
    category: "Vases",
    ...change,
  }));
  const header = [...new Set(products.flatMap(Object.keys))];
  return [header, ...products.map((product) => header.map((column) => product[column] ?? ""))];
}

export const sheetOf = (...changes) => csv(productRows(...changes));

/** The cell styles of `xlsx`, by their number formats. */
export const STYLE = { date: 1, percent: 2, zeroPadded: 3, riyals: 4 };

const STYLES = `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="00000"/>
  <numFmt numFmtId="165" formatCode="[Red]#,##0.00\\ &quot;SAR&quot;"/></numFmts>
  <cellStyleXfs><xf numFmtId="14"/></cellStyleXfs>
  <cellXfs>${[0, 16, 9, 164, 165].map((id) => `<xf numFmtId="${id}"/>`).join("")}</cellXfs></styleSheet>`;

/**
 * A workbook laid out as Excel's are. A sheet is `{ name, rows, state, after }`, and a cell is a text, a number, a
 * boolean, or `{ attributes, xml }` to write it by hand.
 */
export function xlsx(sheets, { workbookXml = "", parts = {} } = {}) {
  const strings = [];
  const cellXml = (value, r) => {
    if (value === "") return "";
    if (typeof value === "number") return `<c r="${r}"><v>${value}</v></c>`;
    if (typeof value === "boolean") return `<c r="${r}" t="b"><v>${Number(value)}</v></c>`;
    if (typeof value === "object") return `<c r="${r}" ${value.attributes ?? ""}>${value.xml}</c>`;
    const escaped = value.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
    return `<c r="${r}" t="s"><v>${strings.push(`<si><t>${escaped}</t></si>`) - 1}</v></c>`;
  };
  const rowXml = (cells, index) =>
    `<row r="${index + 1}">${cells.map((cell, place) => cellXml(cell, columnLetters(place) + (index + 1))).join("")}</row>`;
  const worksheets = sheets.map(({ rows, after = "" }, index) => [
    `xl/worksheets/sheet${index}.xml`,
    `<worksheet><sheetData>${rows.map(rowXml).join("")}</sheetData>${after}</worksheet>`,
  ]);
  const link = (id, type, target) => `<Relationship Id="${id}" Type="relationships/${type}" Target="${target}"/>`;
  const tabs = sheets.map(
    ({ name = "Sheet1", state = "visible" }, index) => `<sheet name="${name}" state="${state}" r:id="s${index}"/>`,
  );
  return zip({
    "xl/workbook.xml": `<workbook><sheets>${tabs.join("")}</sheets>${workbookXml}</workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>
      ${sheets.map((_, index) => link(`s${index}`, "worksheet", `worksheets/sheet${index}.xml`)).join("")}
      ${link("a", "sharedStrings", "/xl/sharedStrings.xml")}${link("b", "styles", "styles.xml")}</Relationships>`,
    ...Object.fromEntries(worksheets),
    "xl/sharedStrings.xml": `<sst>${strings.join("")}</sst>`,
    "xl/styles.xml": STYLES,
    ...parts,
  });
}

/** Writes a sheet into a new folder, with some files beside it. */
export function saveSheet(content, beside = {}) {
  const folder = path.join(config().DATA_DIR, randomUUID());
  for (const [name, bytes] of Object.entries({ sheet: content, ...beside })) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), bytes);
  }
  return { file: path.join(folder, "sheet"), folder };
}

export function importSheet(content, { beside = {}, ...options } = {}) {
  const { file, folder } = saveSheet(content, beside);
  return importCatalogue(file, { pictureFolder: folder, ...options });
}

export const exportedText = (name) => text(exportCsv(name));
export const exported = async (name = "products") => parse(await exportedText(name), { bom: true, columns: true });

/** Each of a refusal's problems as `row column code`. */
export function problemsOf(result) {
  return (result.problems ?? []).map(({ row, column, code }) => [row, column, code].filter(Boolean).join(" "));
}
