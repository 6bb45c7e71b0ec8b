import type { Colour } from "~/domain/catalog/colours";
import { colourNamed } from "~/domain/catalog/colours";
import { catalogName, productDescription, sku, stockCount } from "~/domain/catalog/schemas";
import { amount, count, paragraphs, type Reader } from "~/domain/shared/fields";
import { LIMITS } from "~/domain/shared/limits";
import type { Halalas } from "~/domain/shared/money";
import { cleanLine, cleanParagraphs, foldForSearch, toLatinDigits } from "~/domain/shared/text";
import type { Day } from "~/domain/shared/time";
import type { Column } from "./columns";
import { readDay } from "./dates";
import { damageOfCell, splitNames, unguardText } from "./escapes";
import { type Grouping, readNumber } from "./numbers";
import { type Cell, isBlank } from "./table";

/** What each column's cell holds once it is read. */
export interface Values extends Record<Column, unknown> {
  sku: string;
  english_name: string;
  arabic_name: string;
  price: Halalas;
  category: string;
  occasions: string[];
  /** Unlimited when null. */
  stock: number | null;
  most_selling: boolean;
  fresh_pick: boolean;
  english_description: string;
  arabic_description: string;
  /** Empty to keep the product's picture, which was most likely added in the back office. */
  image: string[];
  hidden: boolean;
  preparation_minutes: number;
  arabic_category: string;
  arabic_occasions: string[];
  parent_sku: string;
  english_option: string;
  arabic_option: string;
  option_image: string;
  sale_price: Halalas | null;
  sale_starts: Day | null;
  sale_ends: Day | null;
  colours: Colour[];
}

type Reading<Value> = ReturnType<Reader<Value>>;
type CellReader<Value> = (cell: Cell, grouping: Grouping) => Reading<Value>;

const YES = ["1", "true", "yes", "y", "✓", "✔", "نعم", "صح", "صحيح", "صواب"];
const NO = ["0", "false", "no", "n", "لا", "خطأ", "خطا"];
const UNLIMITED = ["unlimited", "infinite", "غير محدود", "غير محدوده"];
const MOST_OCCASIONS = 50;

const text =
  <Value>(read: Reader<Value>): CellReader<Value> =>
  (cell) =>
    read(unguardText(cell.text));

const number =
  <Value>(read: Reader<Value>): CellReader<Value> =>
  (cell, grouping) =>
    readNumber(cell, grouping, read);

const price: Reader<Halalas> = (digits) => (/\.\d{3}/.test(digits) ? { problem: "priceTooPrecise" } : amount(digits));

const stock: CellReader<number | null> = (cell, grouping) =>
  UNLIMITED.includes(foldForSearch(cell.text)) ? { value: null } : readNumber(cell, grouping, stockCount);

export const yesOrNo: Reader<boolean> = (input) => {
  const word = toLatinDigits(cleanLine(input))
    .toLowerCase()
    .replace(/[.,]0+$/, "");
  return YES.includes(word) || NO.includes(word) ? { value: YES.includes(word) } : { problem: "yesOrNo" };
};

const names: Reader<string[]> = (input) => {
  const listed = splitNames(input)?.filter((name) => cleanLine(name));
  if (!listed) return { problem: "occasionsSeparator" };
  if (listed.length > MOST_OCCASIONS) return { problem: "occasionsTooMany", max: MOST_OCCASIONS };
  const value: string[] = [];
  for (const name of listed) {
    const reading = catalogName(name);
    if ("problem" in reading) return reading;
    value.push(reading.value);
  }
  return { value };
};

const pictureName = paragraphs(2000);

const pictureNames: Reader<string[]> = (input) => {
  const listed = [
    ...new Set(
      input
        .split(/[|\r\n]/)
        .map(cleanParagraphs)
        .filter(Boolean),
    ),
  ];
  if (listed.length > LIMITS.productPictures) return { problem: "picturesTooMany" };
  return listed.map(pictureName).find((reading) => "problem" in reading) ?? { value: listed };
};

const colours: Reader<Colour[]> = (input) => {
  const named = input
    .split(/[|,،;\r\n]/)
    .filter(cleanLine)
    .map(colourNamed);
  return named.every((colour) => colour !== undefined) ? { value: named } : { problem: "colourUnknown" };
};

/** How each column is read, and what its empty cell means. A column with no such meaning must be filled. */
const RULES: { [Name in Column]: { read: CellReader<Values[Name]>; empty?: Values[Name] } } = {
  sku: { read: text(sku) },
  english_name: { read: text(catalogName) },
  arabic_name: { read: text(catalogName) },
  price: { read: number(price) },
  category: { read: text(catalogName) },
  occasions: { read: text(names), empty: [] },
  stock: { read: stock, empty: null },
  most_selling: { read: text(yesOrNo), empty: false },
  fresh_pick: { read: text(yesOrNo), empty: false },
  english_description: { read: text(productDescription), empty: "" },
  arabic_description: { read: text(productDescription), empty: "" },
  image: { read: text(pictureNames), empty: [] },
  hidden: { read: text(yesOrNo), empty: false },
  preparation_minutes: { read: number(count), empty: 0 },
  arabic_category: { read: text(catalogName), empty: "" },
  arabic_occasions: { read: text(names), empty: [] },
  parent_sku: { read: text(sku), empty: "" },
  english_option: { read: text(catalogName), empty: "" },
  arabic_option: { read: text(catalogName), empty: "" },
  option_image: { read: text(pictureName), empty: "" },
  sale_price: { read: number(price), empty: null },
  sale_starts: { read: readDay, empty: null },
  sale_ends: { read: readDay, empty: null },
  colours: { read: text(colours), empty: [] },
};

export function readCell<Name extends Column>(column: Name, cell: Cell, grouping: Grouping): Reading<Values[Name]> {
  const { read, empty } = RULES[column];
  if (isBlank(cell)) return empty === undefined ? { problem: "cellRequired" } : { value: empty };
  const fault = cell.date && read === readDay ? undefined : (cell.fault ?? damageOfCell(cell.text));
  return fault ? { problem: fault } : read(cell, grouping);
}
