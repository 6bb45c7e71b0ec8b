import { foldForSearch } from "~/domain/shared/text";

const MOST_WORDS = 8;

/** Everything in the shop is a fresh gift for someone, so these narrow nothing. All are folded. */
const FILLER =
  /^(a|an|the|and|or|of|in|for|my|to|with|gifts?|presents?|natural|real|(ال)?(هديه|هدايا|طبيعيه?)|مع|من|في|او|و|الي|بمناسبه)$/;

/** The folded words of a query that say what is wanted. Nothing, for a query that has no word at all. */
export function searchWords(query: string): string[] | undefined {
  const folded = foldForSearch(query);
  return folded ? [...new Set(folded.split(" "))].filter((word) => !FILLER.test(word)).slice(0, MOST_WORDS) : undefined;
}

/** What Arabic joins to the front of a word: "the", "and", "with" and "for". */
const ARTICLE = /^و?(?:ب?ال|لل)(?=..)/;
const PREFIXES = [ARTICLE, /^و(?=...)/, /^و?[بل](?=...)/, /^ل(?=ام$)/];
const PLURALS = [/(?<=..(?:x|ch|sh|ss))es$/, /(?<=...)(?:ات|s)$/];

/**
 * A folded word, and what it may be without its prefix or its plural ending. A letter that looks like a prefix can be
 * the word's own, as in ورد, so every reading is kept, in the index and in the query.
 */
export function stemsOf(word: string): string[] {
  const bare = [word, ...PREFIXES.map((prefix) => word.replace(prefix, ""))];
  const singular = bare.flatMap((stem) => [
    stem.replace(/(?<=..)ies$/, "y"),
    stem.replace(/(?<=...)ات$/, "ه"),
    ...PLURALS.map((plural) => stem.replace(plural, "")),
  ]);
  return [...new Set([...bare, ...singular])];
}

export const withoutArticle = (word: string): string => word.replace(ARTICLE, "");

/** Broken plurals, feminine colours and borrowed words, which no rule of spelling relates. All are folded. */
const SAME_WORDS = [
  "ورد ورده ورود جوري زهره زهور ازهار",
  "باقه بوكيه",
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
  "ام امي ماما والده والدتي امهات",
  "mother mom mum mommy mummy mama",
  "father dad daddy",
].map((words) => words.split(" "));

/** A word's stems, with the others that a product might use for it. */
export function spellingsOf(word: string): string[] {
  const stems = stemsOf(word);
  return [...new Set([...stems, ...SAME_WORDS.filter((words) => stems.some((stem) => words.includes(stem))).flat()])];
}

/** Whoever asks a florist for flowers means bouquets first, whatever those are called. */
const FLOWERS = ["flower", "floral", "ورد", "زهور"];
const BOUQUETS = ["bouquet", "باقه"];

export const impliedBy = (word: string): string[] =>
  spellingsOf(word).some((stem) => FLOWERS.includes(stem)) ? BOUQUETS : [];
