// What the export writes and the import undoes.

/** Excel would run these as formulas, or drop the leading zeros or last digits of a code. */
const AT_RISK = /^'*(?:\s*[=+\-@＝＋－＠]|0\d+$|\d{12,}$)/;

/** An apostrophe makes a spreadsheet keep the cell as text. */
export function guardText(text: string): string {
  return AT_RISK.test(text) ? `'${text}` : text;
}

export function unguardText(text: string): string {
  return text.startsWith("'") && AT_RISK.test(text) ? text.slice(1) : text;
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
