import { foldForSearch, toLatinDigits } from "~/domain/shared/text";
import { readCell, type Values } from "./cells";
import { COLUMNS, type Column, type REQUIRED_COLUMNS } from "./columns";
import type { Grid, GridRow } from "./grid";
import { findGrouping, type Grouping } from "./numbers";
import type { SheetProblem } from "./problems";
import { looksRewritten } from "./skus";

/** A column that the sheet lacks has no value here, and leaves the product's own alone. */
export type RowValues = Partial<Values> & Pick<Values, (typeof REQUIRED_COLUMNS)[number]>;

export interface ProductRow {
  number: number;
  values: RowValues;
  skuLooksRewritten: boolean;
}

/** Reads every cell. Returns the rows that are sound, and what is wrong with the rest. */
export function readProductRows(grid: Grid): { rows: ProductRow[]; problems: SheetProblem[] } {
  const grouping = findGrouping(grid.rows.flatMap(({ cells }) => [cells.price ?? [], cells.stock ?? []].flat()));
  const rows: ProductRow[] = [];
  const problems = [...grid.problems];
  const rowOfSku = new Map<string, number>();

  for (const row of grid.rows) {
    const { values, faults } = readRow(row, grouping);
    if (faults.length > 0 && isTotalsRow(row)) {
      problems.push({ code: "sheetTotalsRow", row: row.number });
      continue;
    }
    const earlier = values.sku === undefined ? undefined : rowOfSku.get(values.sku);
    if (earlier)
      faults.push({ code: "skuRepeated", row: row.number, column: "sku", value: values.sku, other: `${earlier}` });
    else if (values.sku !== undefined) rowOfSku.set(values.sku, row.number);

    problems.push(...faults);
    if (faults.length > 0) continue;
    const skuLooksRewritten = row.cells.sku !== undefined && looksRewritten(row.cells.sku);
    // The header had every required column, and none of their cells was refused.
    rows.push({ number: row.number, values: values as RowValues, skuLooksRewritten });
  }
  return { rows, problems };
}

function readRow({ number, cells }: GridRow, grouping: Grouping): { values: Partial<Values>; faults: SheetProblem[] } {
  const values: Partial<Values> = {};
  const faults: SheetProblem[] = [];
  COLUMNS.forEach(<Name extends Column>(column: Name) => {
    const cell = cells[column];
    if (!cell) return;
    const reading = readCell(column, cell, grouping);
    if ("value" in reading) values[column] = reading.value;
    else faults.push({ code: reading.problem, row: number, column, value: cell.text, max: reading.max });
  });
  return { values, faults };
}

const TOTAL = /^(grand |sub ?)?(totals?|sum)$|^(ال)?(مجموع|اجمالي)( (ال)?(كلي|عام))?$/;

/** Its cells are headed Total, or it has figures and no word at all. */
function isTotalsRow({ cells }: GridRow): boolean {
  const labels = [cells.sku, cells.english_name, cells.arabic_name, cells.category]
    .map((cell) => foldForSearch(cell?.text ?? ""))
    .filter(Boolean);
  return (
    labels.every((label) => TOTAL.test(label)) &&
    (labels.length > 0 || /\d/.test(toLatinDigits(cells.price?.text ?? "")))
  );
}
