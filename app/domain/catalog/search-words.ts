import { toLatinDigits } from "../shared/text";

const MOST_WORDS = 8;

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

/** Everything in the shop is a gift for someone, so these narrow nothing. All are folded. */
const FILLER = /^(a|an|the|and|for|my|to|with|gift|present|هديه|هدايا|مع|بمناسبه)$/;

/** The parts that a product must all contain: the words, less fillers, the Arabic article and plural endings. */
export function searchWords(query: string): string[] {
  const words = foldForSearch(query)
    .split(" ")
    .filter(Boolean)
    .slice(0, MOST_WORDS)
    .map((word) =>
      word.replace(/^(?:[وب]?ال|لل)(?=.{3})/, "").replace(/(.{2}(?:x|ch|sh|ss))es$|(.{3})(?:ات|ies|s)$/, "$1$2"),
    );
  // Every product contains the empty word, so "gifts" alone finds them all.
  return words.map((word) => (FILLER.test(word) ? "" : word));
}

/** Broken plurals, feminine colours and borrowed words, which no rule of spelling relates. All are folded. */
const SAME_WORDS = [
  "ورد ورده ورود جوري زهره زهور ازهار",
  "باقه باق بوكيه",
  "بوكس صندوق",
  "شوكولاته شوكلاته شكولاته شوكولا شوكلت تشوكلت",
  "زواج عرس زفاف خطوبه",
  "كيك كيكه تورته",
  "تمر تمور",
  "نبات نبته",
  "احمر حمراء حمر",
  "ابيض بيضاء",
  "اصفر صفراء",
  "ازرق زرقاء",
  "وردي ورديه زهري",
].map((words) => words.split(" "));

/** A search word, with the others that a product might use for it. */
export function spellingsOf(word: string): string[] {
  return SAME_WORDS.find((words) => words.includes(word)) ?? [word];
}
