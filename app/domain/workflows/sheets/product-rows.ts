import { paced, pacedFlatMap } from "~/domain/shared/batches";
import { cleanLine, foldForSearch, toLatinDigits } from "~/domain/shared/text";
import type { Values } from "./cells";
import { readCell } from "./cells";
import type { Column } from "./columns";
import { COLUMNS, PRODUCT_COLUMNS, VARIANT_COLUMNS } from "./columns";
import { unguardText } from "./escapes";
import type { GridRow } from "./grid";
import type { Grouping } from "./numbers";
import { findGrouping } from "./numbers";
import type { Remarks, SheetProblem } from "./problems";
import { looksRewritten } from "./skus";
import type { Cell } from "./table";
import { isBlank } from "./table";

/** A row of the shop's own sheet, or one that was made from another platform's. */
export interface SheetRow extends GridRow<Column> {
  /** Only from another platform, where each variant's row has all of its product's cells too. */
  product?: { row: number; source: string; oldPath?: string };
}

/** A column that the sheet lacks has no value here, and leaves the product's own alone. */
export type RowValues = Partial<Values> & Pick<Values, "sku" | "price">;

export interface ProductRow extends Omit<SheetRow, "cells"> {
  values: RowValues;
  skuLooksRewritten: boolean;
}

/** Reads every cell. Returns the rows that are sound, and adds what is wrong with the rest to the remarks. */
export async function readProductRows(sheetRows: SheetRow[], { problems, notices }: Remarks): Promise<ProductRow[]> {
  const grouping = await findGrouping(
    await pacedFlatMap(sheetRows, ({ cells }) =>
      [cells.price, cells.sale_price, cells.stock].filter((cell) => cell !== undefined),
    ),
  );
  const cellsBySku = new Map<string, SheetRow["cells"]>();
  for await (const { cells } of paced(sheetRows)) cellsBySku.set(skuIn(cells.sku), cells);
  const rows: ProductRow[] = [];
  const rowOfSku = new Map<string, number>();

  for await (const { number, product, cells } of paced(sheetRows)) {
    const parent = skuIn(cells.parent_sku);
    const isVariant = parent !== "" && parent !== skuIn(cells.sku);
    if (isVariant) notices.push(...strayCells({ number, cells }, cellsBySku.get(parent)));
    const { values, faults } = readRow(
      { number, cells: isVariant ? variantCells(cells) : { ...cells, parent_sku: undefined } },
      grouping,
    );
    if (faults.length > 0 && !product && !isVariant && isTotalsRow(cells)) {
      problems.push({ code: "sheetTotalsRow", row: number });
      continue;
    }

    const earlier = values.sku === undefined ? undefined : rowOfSku.get(values.sku);
    if (earlier)
      faults.push({ code: "skuRepeated", row: number, column: "sku", value: values.sku, other: `${earlier}` });
    else if (values.sku !== undefined) rowOfSku.set(values.sku, number);
    problems.push(...faults);
    if (faults.length > 0) continue;

    const skuLooksRewritten = cells.sku !== undefined && looksRewritten(cells.sku);
    // The header had every required column, and none of their cells was refused.
    rows.push({ number, product, values: values as RowValues, skuLooksRewritten });
  }
  return rows;
}

const skuIn = (cell: Cell | undefined): string => toLatinDigits(cleanLine(unguardText(cell?.text ?? ""))).toUpperCase();

/** On a variant's row, `hidden` and `image` are about that variant. */
function variantCells(cells: SheetRow["cells"]): SheetRow["cells"] {
  const own = Object.fromEntries(
    [...VARIANT_COLUMNS, "parent_sku" as const, "hidden" as const].map((column) => [column, cells[column]]),
  );
  return {
    ...own,
    option_image:
      isBlank(cells.option_image) && cells.image
        ? { ...cells.image, text: cells.image.text.split("|")[0] ?? "" }
        : cells.option_image,
  };
}

/** What a variant's row says of its product is not read. That is worth telling only when the product's row says otherwise. */
function strayCells({ number, cells }: SheetRow, parent: SheetRow["cells"] | undefined): SheetProblem[] {
  const column = PRODUCT_COLUMNS.find(
    (one) => one !== "hidden" && one !== "image" && !isBlank(cells[one]) && cells[one]?.text !== parent?.[one]?.text,
  );
  return column ? [{ code: "variantCellIgnored", row: number, column, value: cells[column]?.text }] : [];
}

function readRow({ number, cells }: SheetRow, grouping: Grouping): { values: Partial<Values>; faults: SheetProblem[] } {
  const values: Partial<Values> = {};
  const faults: SheetProblem[] = [];
  COLUMNS.forEach(<Name extends Column>(column: Name) => {
    const cell = cells[column];
    if (!cell) return;
    const reading = readCell(column, cell, grouping);
    if ("value" in reading) values[column] = reading.value;
    else
      faults.push({ code: reading.problem, row: number, column, ...cell.origin, value: cell.text, max: reading.max });
  });
  return { values, faults };
}

const TOTAL = /^(grand |sub ?)?(totals?|sum)$|^(ال)?(مجموع|اجمالي)( (ال)?(كلي|عام))?$/;

/** Its cells are headed Total, or it has figures and no word at all. */
function isTotalsRow(cells: SheetRow["cells"]): boolean {
  const labels = [cells.sku, cells.english_name, cells.arabic_name, cells.category]
    .map((cell) => foldForSearch(cell?.text ?? ""))
    .filter(Boolean);
  return (
    labels.every((label) => TOTAL.test(label)) &&
    (labels.length > 0 || /\d/.test(toLatinDigits(cells.price?.text ?? "")))
  );
}
