import { type RawBuilder, sql } from "kysely";
import { foldForSearch } from "./text";

// Staff search columns that are stored as they were typed. The database folds them as `foldForSearch` would.

const range = (first: number, last: number): string[] =>
  Array.from({ length: last - first + 1 }, (_, index) => String.fromCharCode(first + index));

/** Accented Latin letters, Arabic letters, marks and digits, and the apostrophe: each that folds, with what it becomes. */
const FOLDS = [...range(0xc0, 0xff), ...range(0x621, 0x655), ...range(0x660, 0x669), ..."\u0670ٱیک'"]
  .map((letter) => [letter, foldForSearch(letter)] as const)
  .filter(([letter, folded]) => letter !== folded && (folded !== "" || /[\p{M}ـ']/u.test(letter)));

/** Only the folds that could bear on the wanted text are made. */
function foldedColumn(column: string, wanted: string): RawBuilder<string> {
  const folds = FOLDS.filter(([, folded]) => wanted.includes(folded) && (folded !== "" || /[^ -~]/.test(wanted)));
  return [...folds, ["'", ""], [" ", ""]].reduce(
    (text, [from, to]) => sql`replace(${text}, ${sql.lit(from)}, ${sql.lit(to)})`,
    sql<string>`lower(${sql.ref(column)})`,
  );
}

/** Whether a column holds the text, in any letter case. Nothing in the text acts as a wildcard. */
export function containsText(column: string, text: string): RawBuilder<boolean> {
  return sql`lower(${sql.ref(column)}) like ${`%${text.toLowerCase().replace(/[!%_]/g, "!$&")}%`} escape '!'`;
}

const MOST_WORDS = 8;

/** Whether a name holds every word, in any order and spelling. Spaces do not count, so عبدالله finds عبد الله. */
export function containsWords(column: string, text: string): RawBuilder<boolean> {
  const words = foldForSearch(text).split(" ").filter(Boolean).slice(0, MOST_WORDS);
  if (words.length === 0) return containsText(column, text);
  return sql`(${sql.join(
    words.map((word) => containsWord(column, word)),
    sql` and `,
  )})`;
}

/** Folding is slow, so it is done only for a name that is not plain ASCII and has those of the word's letters that never vary. */
function containsWord(column: string, word: string): RawBuilder<boolean> {
  const steady = [...word].filter((letter) => !FOLDS.some(([, folded]) => folded.includes(letter)));
  const name = sql.ref(column);
  return sql`(lower(${name}) like ${`%${steady.join("%")}%`} and case
  when length(${name}) = octet_length(${name}) then replace(replace(lower(${name}), '''', ''), ' ', '')
  else ${foldedColumn(column, word)} end like ${`%${word}%`})`;
}

/** Whether a code is this one, in another spelling of its letters. */
export function equalsFolded(column: string, code: string): RawBuilder<boolean> {
  const wanted = code.replace(/[\p{L}\p{M}]+/gu, foldForSearch);
  return sql`${foldedColumn(column, wanted)} = ${wanted}`;
}
