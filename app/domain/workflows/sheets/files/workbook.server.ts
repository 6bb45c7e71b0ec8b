import path from "node:path";
import { MEGABYTE } from "~/domain/shared/limits";
import { SHEET_LIMITS, SPREADSHEET } from "../limits";
import { UnreadableSheet } from "../problems";
import type { Table } from "../table";
import { openWorksheet, textRun, type Workbook } from "./worksheet.server";
import { forEachElement } from "./xml.server";
import type { Zip, ZippedFile } from "./zip.server";

const WORKBOOK = "xl/workbook.xml";
const RELATIONSHIPS = "xl/_rels/workbook.xml.rels";
const MOST_SHEETS = 256;
const LARGEST_INDEX_MEGABYTES = 10;

export const isWorkbook = (zip: Zip): boolean => zip.files.has(WORKBOOK);

/** The sheets of an XLSX file that its owner can see. */
export async function openWorkbook(zip: Zip): Promise<Table[]> {
  const parts = await readParts(zip);
  const partOfType = (type: string): ZippedFile | undefined => parts.find((part) => part.type === type)?.file;

  const sheets: { name: string; file: ZippedFile }[] = [];
  let awaitsCalculation = false;
  let epoch = "1899-12-30";
  await forEachElement(zip.files.get(WORKBOOK), ({ name, attributes }) => {
    if (name === "workbookPr" && /^(1|true)$/.test(attributes.date1904 ?? "")) epoch = "1904-01-01";
    if (name === "calcPr") awaitsCalculation = /^(1|true)$/.test(attributes.fullCalcOnLoad ?? "");
    if (name !== "sheet" || (attributes.state ?? "visible") !== "visible") return;
    const [, id] = Object.entries(attributes).find(([key]) => key.endsWith(":id")) ?? [];
    const file = parts.find((part) => part.id === id)?.file;
    if (!file || sheets.push({ name: attributes.name ?? "", file }) > MOST_SHEETS) {
      throw new UnreadableSheet("sheetDamaged");
    }
  });

  const [strings, styles] = [partOfType("sharedStrings"), partOfType("styles")];
  const unpacked = [strings, styles, ...sheets.map(({ file }) => file)].reduce((sum, f) => sum + (f?.size ?? 0), 0);
  checkUnpacked(unpacked, SHEET_LIMITS.unpackedMegabytes);
  // The strings are held in memory, where the sheets only stream through.
  checkUnpacked(strings?.size, SHEET_LIMITS.sheetMegabytes);

  const workbook: Workbook = {
    strings: await readStrings(strings),
    formats: await readFormats(styles),
    awaitsCalculation,
    epoch,
  };
  return sheets.map(({ name, file }) => openWorksheet(name, file, workbook));
}

function checkUnpacked(bytes: number | undefined, megabytes: number): void {
  if (bytes && bytes > megabytes * MEGABYTE) throw new UnreadableSheet("sheetUnpacksTooLarge");
}

interface Part {
  id?: string;
  type: string;
  file?: ZippedFile;
}

async function readParts({ files }: Zip): Promise<Part[]> {
  for (const name of [WORKBOOK, RELATIONSHIPS]) checkUnpacked(files.get(name)?.size, LARGEST_INDEX_MEGABYTES);
  const parts: Part[] = [];
  await forEachElement(files.get(RELATIONSHIPS), ({ attributes: { Id, Type = "", Target } }) => {
    const file = Target ? files.get(path.posix.resolve("/xl", Target).slice(1)) : undefined;
    parts.push({ id: Id, type: path.posix.basename(Type), file });
  });
  return parts;
}

async function readStrings(file: ZippedFile | undefined): Promise<string[]> {
  const strings: string[] = [];
  let text = "";
  await forEachElement(file, (element) => {
    text += textRun(element);
    if (element.name !== "si") return;
    if (strings.push(text) > SPREADSHEET.rows) throw new UnreadableSheet("sheetUnpacksTooLarge");
    text = "";
  });
  return strings;
}

/** Excel's own formats are given by number alone. These stand in for the percentages, dates and times among them. */
function builtInFormat(id: number): string {
  if (id === 9 || id === 10) return "0%";
  return (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 58 && id !== 48 && id !== 49)
    ? "d"
    : "";
}

/** Each cell style's number format, less its colours, currency and quoted words. */
async function readFormats(file: ZippedFile | undefined): Promise<string[]> {
  const custom = new Map<number, string>();
  const formats: string[] = [];
  await forEachElement(file, ({ parent, attributes: { numFmtId = "0", formatCode = "" } }) => {
    const id = Number(numFmtId);
    if (parent?.name === "numFmts") custom.set(id, formatCode.replace(/"[^"]*"|\[[^\]]*\]|[\\_*]./g, ""));
    if (parent?.name === "cellXfs") formats.push(custom.get(id) ?? builtInFormat(id));
    if (custom.size + formats.length > SPREADSHEET.rows) throw new UnreadableSheet("sheetUnpacksTooLarge");
  });
  return formats;
}
