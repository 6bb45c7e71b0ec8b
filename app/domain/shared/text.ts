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

/** Removes what Arabic and English spellings of one word disagree on. The index and the query both pass through it. */
export function foldForSearch(text: string): string {
  // Decomposing turns أ إ آ ؤ ئ into a bare letter and a mark, which goes with the vowel marks and accents.
  return toLatinDigits(text.normalize("NFKD"))
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}ـ']/gu, "")
    .replace(/ٱ/g, "ا")
    .replace(/ة/g, "ه")
    .replace(/[ىی]/g, "ي")
    .replace(/ک/g, "ك")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();
}
