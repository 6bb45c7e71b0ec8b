/** Direction marks and zero-width spaces, which ride along with text copied from Arabic pages and chats. */
const INVISIBLE = /[\u061c\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]/g;

/** Converts Arabic-Indic and Persian digits. Both blocks hold 0 to 9 in their last hexadecimal place. */
export function toLatinDigits(text: string): string {
  return text.replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16));
}

/** Keeps line breaks, as one character each, and drops other control characters: PostgreSQL cannot store NUL. */
export function cleanParagraphs(text: string): string {
  return text
    .replace(/\r\n?/g, "\n")
    .replace(/\t/g, " ")
    .replace(/[^\P{Cc}\n]/gu, "")
    .replace(INVISIBLE, "")
    .normalize("NFC")
    .trim();
}

export function cleanLine(text: string): string {
  return cleanParagraphs(text).replace(/\s+/g, " ");
}
