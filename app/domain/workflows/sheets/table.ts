import type { ProblemCode } from "~/domain/shared/result";
import type { Day } from "~/domain/shared/time";

export interface Cell {
  text: string;
  /** A workbook stored it as a number, so the text has a decimal point and no grouping. */
  isNumber?: boolean;
  /** Why the text cannot be trusted. It matters only in a column that is read. */
  fault?: ProblemCode;
  /** For a cell that a workbook formats as a date: that day, and the number beneath it. */
  date?: { day: Day; serial: number };
  /** Where it stood in another platform's file, for a message to name. */
  origin?: { row: number; column: string };
}

export interface Row {
  number: number;
  /** By column, from 0. A workbook leaves gaps. */
  cells: (Cell | undefined)[];
}

/** The first and last rows and columns of a merged block. */
export type Merge = Record<"top" | "bottom" | "left" | "right", number>;

/** A CSV file, or one sheet of a workbook. */
export interface Table {
  name: string;
  /** A cell's column is known only by counting separators, so one too many or too few shifts the rest. */
  isDelimited: boolean;
  /** The rows that are not blank. It can be read once. */
  rows: AsyncIterable<Row>;
  /** Complete once the rows have been read. */
  merges: Merge[];
}

export function isBlank(cell: Cell | undefined): boolean {
  return !cell || (!cell.fault && !/[^\s\p{Cc}\p{Cf}]/u.test(cell.text));
}

/** `A` for 0, `AA` for 26. */
export function columnLetters(index: number): string {
  return index < 0 ? "" : columnLetters(Math.floor(index / 26) - 1) + String.fromCharCode(65 + (index % 26));
}

export function columnIndex(letters: string): number {
  return [...letters].reduce((total, letter) => total * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}
