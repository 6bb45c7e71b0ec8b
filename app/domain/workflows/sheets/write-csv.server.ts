import { stringify } from "csv-stringify/sync";
import { guardText } from "./escapes";

/** Without it, Excel reads UTF-8 in the machine's own code page. */
const BYTE_ORDER_MARK = "\ufeff";

/** CSV for Excel, a batch at a time, so that an export of any length takes the same memory. */
export async function* writeCsv<Name extends string>(
  columns: readonly Name[],
  batches: AsyncIterable<Record<Name, string>[]>,
): AsyncGenerator<string> {
  // Some locales split on semicolons, so a cell that holds one is quoted too.
  const lines = (rows: string[][]): string => stringify(rows, { record_delimiter: "\r\n", quoted_match: /[;\t\r\n]/ });
  yield BYTE_ORDER_MARK + lines([[...columns]]);
  for await (const batch of batches) yield lines(batch.map((row) => columns.map((column) => guardText(row[column]))));
}
