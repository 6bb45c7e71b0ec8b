import SearchableMap from "minisearch/SearchableMap";
import { foldForSearch } from "~/domain/shared/text";
import { listCategories, listOccasions } from "./collections.server";
import { DEFAULT_SORT } from "./listing";
import { listingIndex } from "./listing-index.server";
import type { Category } from "./product";
import { visibleProducts, visibleVariants } from "./products.server";
import { impliedBy, searchWords, spellingsOf, stemsOf, withoutArticle } from "./search-words";
import { cachedUntilEdited } from "./version.server";

/** What a word counts for, by where in a product it stands. A group is its category or one of its occasions. */
const FIELD_WEIGHTS = { name: 4, group: 3, text: 1 };
/** And by how it was found. */
const MATCH_WEIGHTS = { same: 1, implied: 1, begins: 0.6, misspelt: 0.5 };
const SHORTEST_BEGINNING = 3;
const SHORTEST_MISSPELLING = 4;

type Field = keyof typeof FIELD_WEIGHTS;
/** The products that hold one word. */
type Postings = Record<Field, number[]>;
type Stems = SearchableMap<Postings[]>;

const compact = (code: string): string => foldForSearch(code).replaceAll(" ", "");

/** Only the shop's different words are stemmed and indexed, and they are far fewer than all its texts. */
const searchIndex = cachedUntilEdited(async () => {
  const rows = await visibleProducts().select(["products.id", "searchName", "searchText"]).execute();
  const variants = await visibleVariants()
    .select(["products.id", "sku", "variants.nameEn", "variants.nameAr"])
    .execute();
  const byWord = new Map<string, Postings>();
  const add = (id: number, field: Field, folded: string): void => {
    for (const word of new Set(folded.split(" "))) {
      const postings = byWord.get(word) ?? { name: [], group: [], text: [] };
      postings[field].push(id);
      byWord.set(word, postings);
    }
  };
  for (const { id, searchName, searchText } of rows) {
    add(id, "name", searchName);
    add(id, "text", searchText);
  }

  for (const { id, nameEn, nameAr } of variants) if (nameEn) add(id, "text", foldForSearch(`${nameEn} ${nameAr}`));
  const names = (groups: Category[]): Map<number, string> =>
    new Map(groups.map(({ id, name }) => [id, foldForSearch(`${name.en} ${name.ar}`)]));
  const [categories, occasions] = [names(await listCategories()), names(await listOccasions())];
  for (const { id, categoryId, occasionIds } of (await listingIndex())[DEFAULT_SORT]) {
    add(id, "group", [categories.get(categoryId), ...occasionIds.map((one) => occasions.get(one))].join(" "));
  }

  const stems: Stems = new SearchableMap();
  for (const [word, postings] of byWord) for (const stem of stemsOf(word)) stems.fetch(stem, () => []).push(postings);
  return { stems, skus: new Map(variants.map(({ id, sku }) => [compact(sku), id])) };
});

/** The products that match the most of a query's words, each with its score. A higher one is a better match. */
export async function searchScores(query: string): Promise<Map<number, number>> {
  const { stems, skus } = await searchIndex();
  const words = searchWords(query);
  if (!words) return new Map();
  if (words.length === 0) return new Map([...skus.values()].map((id) => [id, 0]));

  const found = new Map<number, { words: number; score: number }>();
  for (const word of words) {
    for (const [id, score] of scoresOf(stems, word)) {
      const sum = found.get(id) ?? { words: 0, score: 0 };
      found.set(id, { words: sum.words + 1, score: sum.score + score });
    }
  }
  let most = 0;
  for (const match of found.values()) most = Math.max(most, match.words);
  const best = [...found].flatMap(([id, match]): [number, number][] =>
    match.words === most ? [[id, match.score]] : [],
  );

  const named = skus.get(compact(query));
  if (named === undefined) return new Map(best);
  // A SKU can also be a plain word, such as ROSE.
  return new Map([...(/\d/.test(compact(query)) ? [] : best), [named, Infinity]]);
}

function scoresOf(stems: Stems, word: string): Map<number, number> {
  const exactly = (wanted: string[]): Postings[] => wanted.flatMap((stem) => stems.get(stem) ?? []);
  const same = exactly(spellingsOf(word));
  const bare = withoutArticle(word);
  const begins = bare.length < SHORTEST_BEGINNING ? [] : [...stems.atPrefix(bare).values()].flat();
  const scores = weigh([
    [same, MATCH_WEIGHTS.same],
    [begins, MATCH_WEIGHTS.begins],
  ]);
  // A product that is called both, such as a bouquet of roses, comes before one that is either.
  for (const [id, score] of weigh([[exactly(impliedBy(word)), MATCH_WEIGHTS.implied]], ["name", "group"]))
    scores.set(id, (scores.get(id) ?? 0) + score);
  if (scores.size > 0) return scores;

  const meant = stemsOf(bare).flatMap((stem) => nearSpellings(stems, stem));
  return weigh([
    [exactly(meant.flatMap((stem) => [...spellingsOf(stem), ...impliedBy(stem)])), MATCH_WEIGHTS.misspelt],
  ]);
}

/** Each product's best match. */
function weigh(matches: [Postings[], number][], fields = Object.keys(FIELD_WEIGHTS) as Field[]): Map<number, number> {
  const scores = new Map<number, number>();
  for (const [found, weight] of matches) {
    for (const postings of found) {
      for (const field of fields) {
        for (const id of postings[field]) scores.set(id, Math.max(scores.get(id) ?? 0, weight * FIELD_WEIGHTS[field]));
      }
    }
  }
  return scores;
}

/** The shop's words that are one slip away: a letter missed, added or changed, or two swapped. */
function nearSpellings(stems: Stems, stem: string): string[] {
  if (stem.length < SHORTEST_MISSPELLING || /\d/.test(stem)) return [];
  const swapped = [...stem].map(
    (letter, index) => stem.slice(0, index) + stem.charAt(index + 1) + letter + stem.slice(index + 2),
  );
  return [...stems.fuzzyGet(stem, 1).keys(), ...swapped];
}
