import { MEGABYTE } from "~/domain/shared/limits";
import { REQUIRED_COLUMNS } from "./columns";
import type { Layout } from "./layout";
import { SHEET_LIMITS } from "./limits";
import { excerpt, type SheetProblem, UnreadableSheet } from "./problems";
import { type Cell, columnLetters, isBlank, type Merge, type Row, type Table } from "./table";

/** How far down the header may be, below a title or an export's details. */
export const HEADER_WITHIN_ROWS = 30;
/** A title may hold one of our headings by chance, but not this many. */
const FEWEST_HEADINGS = 2;
const MOST_COLUMNS_NAMED = 150;

export interface GridRow<Field extends string = string> {
  number: number;
  /** Has a cell, perhaps empty, for each of the sheet's columns and no other. */
  cells: Partial<Record<Field, Cell>>;
}

/** The rows below a table's header, by column. */
export interface Grid {
  layout: Layout;
  rows: GridRow[];
  problems: SheetProblem[];
  notices: SheetProblem[];
}

interface Header {
  layout: Layout;
  row: Row;
  /** Each column's place in a row. */
  places: Map<string, number>;
  missing: string[];
}

const EMPTY: Cell = { text: "" };

/** Reads the one table that has the columns of a layout. Of two that fit, the earlier is taken. A workbook's other sheets may hold anything. */
export async function readGrid(tables: Table[], layouts: Layout[], onRow: (count: number) => void): Promise<Grid> {
  const grids = new Map<string, Grid>();
  const nearMisses: Header[] = [];
  for (const table of tables) {
    const found = await readTable(table, layouts, onRow);
    if (found && "rows" in found) grids.set(table.name, found);
    else if (found) nearMisses.push(found);
    if (grids.size > 1) throw new UnreadableSheet("sheetSeveral", { other: [...grids.keys()].join(", ") });
  }

  const [grid] = grids.values();
  if (!grid) throw noHeader(nearMisses);
  if (grid.rows.length + grid.problems.length === 0) throw new UnreadableSheet("sheetNoRows");
  for (const { name } of tables) if (!grids.has(name)) grid.notices.push({ code: "sheetIgnored", other: name });
  return grid;
}

function noHeader(nearMisses: Header[]): UnreadableSheet {
  const [nearest] = nearMisses.toSorted((a, b) => b.places.size - a.places.size);
  return nearest
    ? new UnreadableSheet("sheetColumnsMissing", { row: nearest.row.number, other: nearest.missing.join(", ") })
    : new UnreadableSheet("sheetNoHeader", { other: REQUIRED_COLUMNS.join(", ") });
}

/** Returns the table's grid or, when it has no full header, the row that came nearest to one. */
async function readTable(
  table: Table,
  layouts: Layout[],
  onRow: (count: number) => void,
): Promise<Grid | Header | undefined> {
  const grid: Omit<Grid, "layout"> = { rows: [], problems: [], notices: [] };
  const ignoredPlaces = new Set<number>();
  let header: Header | undefined;
  let count = 0;
  let characters = 0;

  for await (const row of table.rows) {
    if (!header || header.missing.length > 0) {
      if (row.number > HEADER_WITHIN_ROWS) break;
      for (const layout of layouts) if (header?.missing.length !== 0) header = betterHeader(header, row, layout);
      continue;
    }
    if (++count > SHEET_LIMITS.sheetRows)
      throw new UnreadableSheet("sheetTooManyRows", { max: SHEET_LIMITS.sheetRows });
    // A workbook can repeat one long text in every cell, at no cost to its own size.
    for (const place of header.places.values()) characters += row.cells[place]?.text.length ?? 0;
    if (characters > SHEET_LIMITS.sheetMegabytes * MEGABYTE) throw new UnreadableSheet("sheetUnpacksTooLarge");
    onRow(count);
    const misfit = table.isDelimited && misfitOf(row, header);
    if (misfit) grid.problems.push(misfit);
    else grid.rows.push(pickCells(row, header, ignoredPlaces));
  }
  if (!header || header.missing.length > 0) return header;

  grid.problems.push(...repeatedColumns(header));
  const lastRow = grid.rows.at(-1)?.number ?? 0;
  for (const merge of table.merges) grid.problems.push(...mergedCells(merge, header, lastRow));
  grid.notices.push(
    ...ignoredColumns(
      [...ignoredPlaces].sort((a, b) => a - b),
      header,
    ),
  );
  return { ...grid, layout: header.layout };
}

function ignoredColumns(places: number[], { row, layout }: Header): SheetProblem[] {
  const headingAt = (place: number): string | undefined => row.cells[place]?.text.trim();
  if (!layout.platform)
    return places.map((place) => ({
      code: "sheetColumnIgnored",
      column: columnLetters(place),
      value: headingAt(place),
    }));
  // Another platform's file has dozens.
  const headings = places
    .slice(0, MOST_COLUMNS_NAMED)
    .map((place) => excerpt(headingAt(place) || columnLetters(place)));
  return places.length > 0 ? [{ code: "sheetColumnsIgnored", other: headings.join(", ") }] : [];
}

function betterHeader(best: Header | undefined, row: Row, layout: Layout): Header | undefined {
  const places = new Map<string, number>();
  row.cells.forEach((cell, place) => {
    const field = cell && layout.fieldOf(cell.text);
    if (field && !places.has(field)) places.set(field, place);
  });
  const missing = layout.required.filter((field) => !places.has(field));
  // What a header lacks is said in the terms of the shop's own sheet.
  const isNearer = !layout.platform && places.size >= Math.max(FEWEST_HEADINGS, (best?.places.size ?? 0) + 1);
  return missing.length === 0 || isNearer ? { layout, row, places, missing } : best;
}

/** An unquoted `1,250` makes a row one cell longer, and a cut-off file makes its last row shorter. */
function misfitOf({ number, cells }: Row, { row, places }: Header): SheetProblem | undefined {
  const filled = (some: Row["cells"]): number => some.findLastIndex((cell) => !isBlank(cell)) + 1;
  const counts = { row: number, other: String(cells.length), max: filled(row.cells) };
  if (cells.length > row.cells.length || filled(cells) > counts.max) return { code: "sheetRowTooLong", ...counts };
  return cells.length <= Math.max(...places.values()) ? { code: "sheetRowTooShort", ...counts } : undefined;
}

function pickCells({ number, cells }: Row, { layout, row, places }: Header, ignoredPlaces: Set<number>): GridRow {
  const picked: GridRow["cells"] = {};
  for (const [field, place] of places) {
    const cell = cells[place] ?? EMPTY;
    picked[field] = layout.platform
      ? { ...cell, origin: { row: number, column: row.cells[place]?.text.trim() ?? field } }
      : cell;
  }
  const known = [...places.values()];
  cells.forEach((cell, place) => {
    if (!known.includes(place) && !isBlank(cell)) ignoredPlaces.add(place);
  });
  return { number, cells: picked };
}

function repeatedColumns({ layout, row, places }: Header): SheetProblem[] {
  return row.cells.flatMap((cell, place) => {
    const column = cell && layout.fieldOf(cell.text);
    const isRepeat = column && places.get(column) !== place;
    return isRepeat ? [{ code: "sheetColumnRepeated", row: row.number, column, value: cell.text }] : [];
  });
}

/** Only the first cell of a merged block holds its value, so the rest would read as empty. */
function mergedCells({ top, bottom, left, right }: Merge, { row, places }: Header, lastRow: number): SheetProblem[] {
  const [column] = [...places].find(([, place]) => place >= left && place <= right) ?? [];
  return column && bottom > row.number && top <= lastRow ? [{ code: "sheetMerged", row: top, column }] : [];
}
