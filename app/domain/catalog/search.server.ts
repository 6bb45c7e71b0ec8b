import { type RawBuilder, sql } from "kysely";
import { listCategories, listOccasions } from "./collections.server";
import type { Category } from "./product";
import { foldForSearch, searchWords, spellingsOf } from "./search-words";

type Test = RawBuilder<boolean>;

const anyOf = (tests: Test[]): Test => (tests.length > 0 ? sql`(${sql.join(tests, sql` or `)})` : sql`1 = 0`);
const allOf = (tests: Test[]): Test => (tests.length > 0 ? sql`(${sql.join(tests, sql` and `)})` : sql`1 = 0`);

/** Search words hold only letters and digits, so nothing in them is a LIKE wildcard. */
const holds = (column: "searchName" | "searchText", spellings: string[]): Test =>
  anyOf(spellings.map((spelling) => sql`${sql.ref(column)} like ${`%${spelling}%`}`));

function idsNamed(collections: Category[], spellings: string[]): number[] {
  const isNamed = ({ name }: Category): boolean => {
    const folded = foldForSearch(`${name.en} ${name.ar}`);
    return spellings.some((spelling) => folded.includes(spelling));
  };
  return collections.filter(isNamed).map(({ id }) => id);
}

/** A product `matches` when each word is in its own texts, or names its category or one of its occasions. */
export async function searchTests(query: string): Promise<{ matches: Test; matchesByName: Test }> {
  const words = searchWords(query).map(spellingsOf);
  const [categories, occasions] = [await listCategories(), await listOccasions()];
  const matchesWord = (spellings: string[]): Test =>
    anyOf([
      holds("searchText", spellings),
      ...idsNamed(categories, spellings).map((id): Test => sql`products.category_id = ${id}`),
      ...idsNamed(occasions, spellings).map(
        (id): Test => sql`products.id in (select product_id from product_occasions where occasion_id = ${id})`,
      ),
    ]);
  return {
    matches: allOf(words.map(matchesWord)),
    matchesByName: allOf(words.map((spellings) => holds("searchName", spellings))),
  };
}
