import { listCategories, listOccasions } from "./collections.server";
import type { IndexEntry } from "./listing-index.server";
import type { Category } from "./product";
import { visibleProducts } from "./products.server";
import { foldForSearch, searchWords, spellingsOf } from "./search-words";
import { cachedUntilEdited } from "./version.server";

type Test = (entry: IndexEntry) => boolean;

const [IN_TEXT, IN_NAME] = [1, 2];

/** A search looks through the shop's different words, which are far fewer than all its texts. */
const wordIndex = cachedUntilEdited(async () => {
  const rows = await visibleProducts()
    .select(["products.id", "searchName", "searchText"])
    .orderBy("products.id")
    .execute();
  const byWord = new Map<string, { word: string; inText: number[]; inName: number[] }>();
  for (const { id, searchName, searchText } of rows) {
    const nameWords = searchName.split(" ");
    for (const word of new Set([...nameWords, ...searchText.split(" ")])) {
      const found = byWord.get(word) ?? { word, inText: [], inName: [] };
      (nameWords.includes(word) ? found.inName : found.inText).push(id);
      byWord.set(word, found);
    }
  }
  const named = ({ id, name }: Category): [number, string] => [id, foldForSearch(`${name.en} ${name.ar}`)];
  return {
    words: [...byWord.values()],
    lastId: rows.at(-1)?.id ?? 0,
    categories: (await listCategories()).map(named),
    occasions: (await listOccasions()).map(named),
  };
});

/** A product `matches` when each word is in its own texts, or names its category or one of its occasions. */
export async function searchTests(query: string): Promise<{ matches: Test; matchesByName: Test }> {
  const { words, lastId, categories, occasions } = await wordIndex();
  const results = searchWords(query).map((wanted) => {
    // Search words hold only letters and digits, so nothing in them is special to a pattern.
    const pattern = new RegExp(spellingsOf(wanted).join("|"));
    const holding = words.filter(({ word }) => pattern.test(word));
    const placeById = new Uint8Array(lastId + 1);
    for (const { inText } of holding) for (const id of inText) placeById[id] = IN_TEXT;
    for (const { inName } of holding) for (const id of inName) placeById[id] = IN_NAME;
    const idsNamed = (collections: [number, string][]): number[] =>
      collections.filter(([, name]) => pattern.test(name)).map(([id]) => id);
    return { placeById, inCategories: idsNamed(categories), inOccasions: idsNamed(occasions) };
  });
  return {
    matches: ({ id, categoryId, occasionIds }) =>
      results.length > 0 &&
      results.every(
        ({ placeById, inCategories, inOccasions }) =>
          placeById[id] || inCategories.includes(categoryId) || inOccasions.some((one) => occasionIds.includes(one)),
      ),
    matchesByName: ({ id }) => results.every(({ placeById }) => placeById[id] === IN_NAME),
  };
}
