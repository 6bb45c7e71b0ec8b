import type { ProblemCode } from "~/domain/shared/result";

// What the export writes and the import undoes.

/** Excel would run these as formulas, or drop the leading zeros or last digits of a code. */
const AT_RISK = /^'*(?:\s*[=+\-@＝＋－＠]|0\d+$|\d{12,}$)/;

/** Marks of a value that was lost before the file reached us. */
const DAMAGE: [sign: RegExp, code: ProblemCode][] = [
  [/^(#(N\/A|REF!|NAME\?|VALUE!|DIV\/0!|NUM!|NULL!|SPILL!|CALC!|ERROR!)|#{4,})$/, "sheetErrorValue"],
  // Saving in a Western code page turns each Arabic letter into a question mark.
  [/^(?=.*\?{3})[^\p{L}]*$|\?\? \?{3}/u, "sheetArabicLost"],
  // UTF-8 that was opened as Windows-1252 or 1256 and saved again, or bytes that a program could not decode.
  [/(?:[ØÙ][\u0080-\u00bf]){2}|[طظ][\u00a1-\u00aa\u00ac-\u00ba\u201a\u201e\u2020\u2021][طظ]|\ufffd/, "sheetGarbled"],
  // A terminal's colour codes.
  [/\p{Cc}(?<!\s)\[[\d;]*m/u, "sheetGarbled"],
];

const damageOf = (text: string): ProblemCode | undefined => DAMAGE.find(([sign]) => sign.test(text))?.[1];

/** The shop's own text can look damaged too, as `???` does, and must still come back. */
const needsGuard = (text: string): boolean => AT_RISK.test(text) || damageOf(text.replace(/^'+/, "")) !== undefined;

/** An apostrophe makes a spreadsheet keep the cell as text, and the import take it as it is. */
export function guardText(text: string): string {
  return needsGuard(text) ? `'${text}` : text;
}

export function unguardText(text: string): string {
  return text.startsWith("'") && needsGuard(text) ? text.slice(1) : text;
}

export function joinNames(names: string[]): string {
  return names.map((name) => name.replace(/[\\|,;،؛]/g, "\\$&")).join("|");
}

/** Returns nothing when a bare comma or semicolon leaves it unclear where a name ends. */
export function splitNames(list: string): string[] | undefined {
  if (/[,;،؛]/.test(list.replace(/\\./g, ""))) return undefined;
  const names = list.match(/(?:\\.|[^|\r\n])+/g) ?? [];
  return names.map((name) => name.replace(/\\([\\|,;،؛])/g, "$1"));
}

/** Why a cell's value seems to have been lost on the way, unless the export vouched for it. */
export function damageOfCell(text: string): ProblemCode | undefined {
  return text.startsWith("'") && !AT_RISK.test(text) ? undefined : damageOf(text);
}
