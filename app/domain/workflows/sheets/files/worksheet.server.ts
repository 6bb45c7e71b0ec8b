import type { Day } from "~/domain/shared/time";
import { addDays } from "~/domain/shared/time";
import { SPREADSHEET } from "../limits";
import { withoutFloatNoise } from "../numbers";
import { UnreadableSheet } from "../problems";
import { type Cell, columnIndex, isBlank, type Merge, type Row, type Table } from "../table";
import { readElements, type XmlElement } from "./xml.server";
import type { ZippedFile } from "./zip.server";

/** What a workbook's sheets share. */
export interface Workbook {
  strings: string[];
  /** By cell style. */
  formats: string[];
  /** A program wrote the file and left its formulas for Excel to work out. */
  awaitsCalculation: boolean;
  /** The day that a date is counted from. Old Macs chose another. */
  epoch: Day;
}

/** In the year 9999. */
const LAST_DATE = 2_950_000;

interface CellContent {
  value?: string;
  inline: string;
  hasFormula: boolean;
}

export function openWorksheet(name: string, file: ZippedFile, workbook: Workbook): Table {
  const merges: Merge[] = [];
  return { name, isDelimited: false, rows: readRows(file, workbook, merges), merges };
}

/** The text that an element adds to a string, which comes in several runs when parts of it are styled. */
export function textRun({ name, text, parent }: XmlElement): string {
  return name === "t" && parent?.name !== "rPh" ? unescapeText(text) : "";
}

/** Characters that XML cannot hold are written like `_x000D_`. */
function unescapeText(text: string): string {
  return text.replace(/_x([\dA-F]{4})_/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
}

async function* readRows(file: ZippedFile, workbook: Workbook, merges: Merge[]): AsyncGenerator<Row> {
  let number = 0;
  let place = -1;
  let cells: Row["cells"] = [];
  let content: CellContent = { inline: "", hasFormula: false };

  for await (const elements of readElements(file)) {
    for (const element of elements) {
      const { name, attributes, text, parent } = element;
      content.inline += textRun(element);
      if (name === "v") content.value = text;
      if (name === "f" && parent?.name === "c") content.hasFormula = true;
      if (name === "c") {
        // A cell or a row that gives no position follows the one before it.
        place = attributes.r ? columnIndex(attributes.r.replace(/\d+$/, "")) : place + 1;
        if (!(place >= 0 && place < SPREADSHEET.columns)) throw new UnreadableSheet("sheetDamaged");
        const cell = toCell(element, content, workbook);
        if (!isBlank(cell)) cells[place] = cell;
        content = { inline: "", hasFormula: false };
      }
      if (name === "row") {
        number = Number(attributes.r) || number + 1;
        if (cells.length > 0) yield { number, cells };
        [cells, place] = [[], -1];
      }
      if (name === "mergeCell" && merges.length < SPREADSHEET.rows) merges.push(toMerge(attributes.ref ?? ""));
    }
  }
}

function toCell({ attributes }: XmlElement, { value, inline, hasFormula }: CellContent, workbook: Workbook): Cell {
  const { t: type = "n", s: style = "0" } = attributes;
  // Such programs store nothing, or a zero, in place of the result.
  const hasNoResult = (!value && type !== "str") || (workbook.awaitsCalculation && value === "0");
  if (hasFormula && hasNoResult) return { text: "", fault: "sheetFormula" };
  if (type === "inlineStr") return { text: inline };
  if (!value) return { text: "" };

  switch (type) {
    case "s": {
      const text = workbook.strings[Number(value)];
      if (text === undefined) throw new UnreadableSheet("sheetDamaged");
      return { text };
    }
    case "n":
      return numberCell(Number(value), workbook.formats[Number(style)] ?? "", workbook.epoch);
    case "b":
      return { text: value === "0" ? "FALSE" : "TRUE" };
    case "e":
      return { text: value, fault: "sheetErrorValue" };
    case "d":
      return { text: value, fault: "sheetDate", date: { day: value.slice(0, 10), serial: Infinity } };
    default:
      return { text: unescapeText(value) };
  }
}

function numberCell(value: number, format: string, epoch: Day): Cell {
  const text = String(withoutFloatNoise(value));
  if (/[dmyhs%]/i.test(format)) {
    const isDate = !format.includes("%") && value >= 0 && value < LAST_DATE;
    return {
      text: "",
      fault: "sheetDate",
      date: isDate ? { day: addDays(epoch, Math.floor(value)), serial: withoutFloatNoise(value) } : undefined,
    };
  }
  // A format such as 00000 is how a code keeps its leading zeros.
  return { text: /^0+$/.test(format) && /^\d+$/.test(text) ? text.padStart(format.length, "0") : text, isNumber: true };
}

function toMerge(range: string): Merge {
  const [, left = "", top, right = "", bottom] = /^([A-Z]+)(\d+):([A-Z]+)(\d+)$/.exec(range) ?? [];
  return { top: Number(top), bottom: Number(bottom), left: columnIndex(left), right: columnIndex(right) };
}
