import { pipeline } from "node:stream";
import { CsvError, parse } from "csv-parse";
import { MEGABYTE } from "~/domain/shared/limits";
import { HEADER_WITHIN_ROWS } from "../grid";
import { isHeading } from "../layouts.server";
import { SHEET_LIMITS, SPREADSHEET } from "../limits";
import { UnreadableSheet } from "../problems";
import { isBlank, type Row, type Table } from "../table";
import { decodeFile, detectEncoding } from "./encoding.server";

const DELIMITERS = [",", ";", "\t", "|", "؛", "،"];

/** Excel obeys this line and hides it, so it has no row number. */
const DELIMITER_LINE = /^"?sep=(.)"?[,;\t]*(?:\r\n|\r|\n)/i;

export async function openCsv(file: string, firstBytes: Buffer): Promise<Table> {
  const encoding = await detectEncoding(file, firstBytes);
  const opening = await firstChunk(decodeFile(file, encoding));
  const [delimiterLine = "", declared] = DELIMITER_LINE.exec(opening) ?? [];
  const text = skip(delimiterLine.length, decodeFile(file, encoding));
  return { name: "", isDelimited: true, rows: readRows(text, declared ?? likeliestDelimiter(opening)), merges: [] };
}

async function firstChunk(text: AsyncIterable<string>): Promise<string> {
  for await (const chunk of text) return chunk;
  return "";
}

async function* skip(characters: number, text: AsyncIterable<string>): AsyncGenerator<string> {
  let start = characters;
  for await (const chunk of text) {
    yield chunk.slice(start);
    start = 0;
  }
}

/** The one that splits a line into the most headings. Counting marks would be misled by titles and decimal commas. */
function likeliestDelimiter(opening: string): string {
  const lines = opening.split(/\r\n|\r|\n/, HEADER_WITHIN_ROWS);
  const scores = DELIMITERS.map((delimiter) =>
    Math.max(...lines.map((line) => line.split(delimiter).filter(isHeading).length)),
  );
  return DELIMITERS[scores.indexOf(Math.max(...scores))] ?? ",";
}

async function* readRows(text: AsyncIterable<string>, delimiter: string): AsyncGenerator<Row> {
  const parser = parse({
    delimiter,
    record_delimiter: ["\r\n", "\n", "\r"],
    trim: true,
    relax_column_count: true,
    // An unquoted `12" vase` is let through, and `ranOn` catches the harm that this can do.
    relax_quotes: true,
    raw: true,
    ignore_last_delimiters: SPREADSHEET.columns,
    max_record_size: MEGABYTE,
  });
  // A failure on either side ends the loop below.
  const records: AsyncIterable<{ record: string[]; raw: string }> = pipeline(text, parser, () => undefined);

  let number = 0;
  try {
    for await (const { record, raw } of records) {
      if (++number > SPREADSHEET.rows) throw new UnreadableSheet("sheetTooManyRows", { max: SHEET_LIMITS.sheetRows });
      if (ranOn(record, raw)) throw new UnreadableSheet("sheetQuotes", { row: number });
      const cells = record.map((value) => ({ text: value }));
      if (!cells.every(isBlank)) yield { number, cells };
    }
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const code = error.code === "CSV_MAX_RECORD_SIZE" ? "sheetRowEndless" : "sheetQuotes";
    throw new UnreadableSheet(code, { row: Number(error.records) + 1 });
  }
}

/** Whether a quote that was never closed took in the lines below it, up to some other cell's quote. */
function ranOn(record: string[], raw: string): boolean {
  return record.some((value) => /[\r\n]/.test(value) && !raw.includes(`"${value.replaceAll('"', '""')}"`));
}
