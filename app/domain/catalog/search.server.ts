import { listCategories, listOccasions } from "./collections.server";
import type { Category } from "./product";
import { onSale } from "./products.server";
import { foldForSearch, searchWords, spellingsOf } from "./search-words";
import type { IndexEntry } from "./shelf-index.server";
import { keptUntilEdited } from "./version.server";

type Test = (entry: IndexEntry) => boolean;

/** A search looks through the shop's different words, which are far fewer than all its texts. */
const wordIndex = keptUntilEdited(async () => {
  const rows = await onSale().select(["products.id", "searchName", "searchText"]).execute();
  const idsByWord = new Map<string, number[]>();
  for (const { id, searchText } of rows) {
    for (const word of new Set(searchText.split(" "))) {
      const ids = idsByWord.get(word);
      if (ids) ids.push(id);
      else idsByWord.set(word, [id]);
    }
  }
  const named = ({ id, name }: Category): [number, string] => [id, foldForSearch(`${name.en} ${name.ar}`)];
  return {
    words: [...idsByWord].map(([word, ids]) => ({ word, ids })),
    names: new Map(rows.map(({ id, searchName }) => [id, searchName])),
    categories: (await listCategories()).map(named),
    occasions: (await listOccasions()).map(named),
  };
});

/** A product `matches` when each word is in its own texts, or names its category or one of its occasions. */
export async function searchTests(query: string): Promise<{ matches: Test; matchesByName: Test }> {
  const { words, names, categories, occasions } = await wordIndex();
  // Search words hold only letters and digits, so nothing in them is special to a pattern.
  const patterns = searchWords(query).map((word) => new RegExp(spellingsOf(word).join("|")));
  const tests = patterns.map((pattern): Test => {
    const idsNamed = (collections: [number, string][]): number[] =>
      collections.filter(([, name]) => pattern.test(name)).map(([id]) => id);
    const [inCategories, inOccasions] = [idsNamed(categories), idsNamed(occasions)];
    const holding = new Set<number>();
    for (const { word, ids } of words) if (pattern.test(word)) for (const id of ids) holding.add(id);
    return ({ id, categoryId, occasionIds }) =>
      holding.has(id) || inCategories.includes(categoryId) || inOccasions.some((one) => occasionIds.includes(one));
  });
  return {
    matches: (entry) => tests.length > 0 && tests.every((test) => test(entry)),
    matchesByName: ({ id }) => patterns.every((pattern) => pattern.test(names.get(id) ?? "")),
  };
}
