import { cleanLine, foldForSearch } from "~/domain/shared/text";
import type { Locale } from "~/i18n/locale";
import { yesOrNo } from "../cells";
import type { GridRow } from "../grid";
import type { Layout, PlatformName } from "../layout";
import { readNumber } from "../numbers";
import type { Remarks } from "../problems";
import type { Cell } from "../table";
import { isBlank } from "../table";

// What the readers of other platforms' files share. Each says which cell holds what, and the one importer reads them.

/** A text in the languages that a file has it in. */
export type Texts = Partial<Record<Locale, Cell>>;

export interface PlatformVariant {
  row: number;
  sku?: Cell;
  /** Such as Large and Red, each with what it is a choice of. None for a product's only variant. */
  options: { kind?: Cell; value: Texts }[];
  price?: Cell;
  sale?: { price?: Cell; starts?: Cell; ends?: Cell };
  /** Empty for unlimited, and absent when the file does not say. */
  stock?: Cell;
  picture?: Cell;
}

export interface PlatformProduct {
  row: number;
  /** What the platform knows it by. The next import finds it by this, and SKUs that the file lacks are made from it. */
  key: string;
  /** The count of its own row, which a variant with none shares. */
  stock?: Cell;
  name: Texts;
  /** In HTML. */
  description: Texts;
  /** Each as `A > B`, with commas between them. */
  categories: Texts;
  pictures: (Cell | undefined)[];
  isHidden: boolean;
  /** Its page at the old shop. */
  oldPath?: string;
  variants: PlatformVariant[];
}

export interface Platform<Field extends string = string> extends Layout<Field> {
  platform: PlatformName;
  read(rows: GridRow<Field>[], remarks: Remarks): PlatformProduct[];
}

export const textOf = (cell: Cell | undefined): string => cleanLine(cell?.text ?? "");
/** Some programs save a whole number as `7.0`. */
export const idOf = (cell: Cell | undefined): string => textOf(cell).replace(/\.0+$/, "");
export const wordOf = (cell: Cell | undefined): string => foldForSearch(cell?.text ?? "");
export const filled = (cell: Cell | undefined): Cell | undefined => (isBlank(cell) ? undefined : cell);
export const UNLIMITED: Cell = { text: "" };

export function says(answer: boolean, cell: Cell | undefined): boolean {
  const reading = yesOrNo(textOf(cell));
  return "value" in reading && reading.value === answer;
}

/** For a platform that has one text for both languages. It is taken as the language of most of its letters. */
export function byScript(cell: Cell | undefined): Texts {
  const words = cell?.text.replace(/<[^<>]*>|&\w+;/g, "") ?? "";
  const count = (letters: RegExp): number => words.replace(letters, "").length;
  return count(/\P{Script=Arabic}/gu) > count(/\P{Script=Latin}/gu) ? { ar: cell } : { en: cell };
}

/** Nothing for a cell that is not plainly a number. The importer refuses such a cell, with its cause. */
export function numberIn(cell: Cell | undefined): number | undefined {
  const reading = cell && readNumber(cell, new Set(), (digits) => ({ value: Number(digits || Number.NaN) }));
  return reading && "value" in reading && !Number.isNaN(reading.value) ? reading.value : undefined;
}

/** The three options that every platform allows, from fields such as `value1`. */
export const OPTION_PLACES = [1, 2, 3] as const;
