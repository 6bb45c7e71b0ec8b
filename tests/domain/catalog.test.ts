import { sql } from "kysely";
import { beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { db, transaction } from "~/.server/platform/db/database";
import { listProducts, relatedProducts } from "~/domain/catalog/listings.server";
import { findProduct } from "~/domain/catalog/products.server";
import { refuse } from "~/domain/shared/result";
import { withFreshDatabase } from "../support/database";
import { insert, makeCategory, makeProduct, update } from "../support/factories";

withFreshDatabase();

const list = (scope, options = {}) => listProducts(scope, { sort: "recent-to-old", page: 1, perPage: 12, ...options });
const idsOn = async (scope, options) => (await list(scope, options)).products.map(({ id }) => id);
const ALL = { kind: "all" };

async function makeMany(count, values = {}) {
  const ids = [];
  for (let made = 0; made < count; made++) ids.push(await makeProduct(values));
  return ids;
}

describe("the index", () => {
  test("takes in a change made by hand within a minute", async () => {
    const [first, second] = await makeMany(2);
    expect(await idsOn(ALL)).toEqual([second, first]);
    await transaction(() => sql`update products set created_at = '2000-01-01' where id = ${second}`.execute(db()));
    const later = performance.now() + 61_000;
    onTestFinished(vi.spyOn(performance, "now").mockReturnValue(later).mockRestore);
    expect(await idsOn(ALL)).toEqual([first, second]);
  });

  test("keeps nothing of a transaction that is rolled back", async () => {
    const id = await makeProduct();
    await transaction(async () => {
      await update("products", id, { hidden: 1 });
      expect(await idsOn(ALL)).toEqual([]);
      return refuse("notFound");
    });
    expect(await idsOn(ALL)).toEqual([id]);
  });
});

describe("listings", () => {
  test("sort four ways, and filter by price with both ends included", async () => {
    const old = await makeProduct({ price: 200, createdAt: new Date("2020-01-01") });
    const recent = await makeProduct({ price: 100, createdAt: new Date("2022-01-01") });
    const middle = await makeProduct({ price: 300, createdAt: new Date("2021-01-01") });
    expect(await idsOn(ALL)).toEqual([recent, middle, old]);
    expect(await idsOn(ALL, { sort: "old-to-recent" })).toEqual([old, middle, recent]);
    expect(await idsOn(ALL, { sort: "price-low-to-high" })).toEqual([recent, old, middle]);
    expect(await idsOn(ALL, { sort: "price-high-to-low" })).toEqual([middle, old, recent]);
    expect(await idsOn(ALL, { minPrice: 200, maxPrice: 300 })).toEqual([middle, old]);
  });

  test("show each product on exactly one page, even when all prices tie", async () => {
    const ids = await makeMany(25);
    const pages = await Promise.all([1, 2, 3].map((page) => idsOn(ALL, { sort: "price-low-to-high", page })));
    expect(pages.flat()).toEqual(ids);
    expect(await list(ALL, { page: 1e21 })).toMatchObject({ page: 3, pageCount: 3, total: 25 });
  });

  test("hold only their own products, and nothing hidden", async () => {
    const [category, retired] = [await makeCategory(), await makeCategory({ hidden: 1 })];
    const occasion = await insert("occasions", { nameEn: "Eid", nameAr: "العيد" });
    const best = await makeProduct({ bestSeller: true, categoryId: category.id });
    const fresh = await makeProduct({ freshPick: true, occasionIds: [occasion.id] });
    const inRetired = await makeProduct({ bestSeller: true, categoryId: retired.id });
    await update("products", await makeProduct({ freshPick: true }), { hidden: 1 });

    expect(await idsOn({ kind: "topSelling" })).toEqual([best]);
    expect(await idsOn({ kind: "category", id: category.id })).toEqual([best]);
    expect(await idsOn({ kind: "freshPicks" })).toEqual([fresh]);
    expect(await idsOn({ kind: "occasion", id: occasion.id })).toEqual([fresh]);
    expect(await findProduct(inRetired)).toBeUndefined();
  });
});

describe("search", () => {
  let orchid: number;
  let roses: number;
  let cake: number;
  const search = (query) => idsOn({ kind: "search", query });

  beforeEach(async () => {
    const { id: categoryId } = await makeCategory({ nameEn: "Gifts", nameAr: "هدايا" });
    orchid = await makeProduct({ categoryId, name: { en: "Orchid bouquet", ar: "باقة أوركيد" } });
    roses = await makeProduct({ categoryId, name: { en: "Taif roses", ar: "ورد طائفي" } });
    cake = await makeProduct({
      categoryId,
      name: { en: "Crème cake", ar: "كيكة" },
      description: { en: "With rose water, serves 12", ar: "بماء الورد" },
    });
  });

  test.each(["اوركيد", "باقه", "أُورْكِيد", "الاوركيد", "أوركـــيد", "باقات", "ORCHIDS", "أوركيد bouquet"])(
    "finds the orchids by %s",
    async (query) => expect(await search(query)).toEqual([orchid]),
  );

  test("reads both languages' names and descriptions, with matches in the name first", async () => {
    expect(await search("ورد")).toEqual([roses, orchid, cake]);
    expect(await search("rose")).toEqual([roses, cake]);
    expect(await search("creme ١٢")).toEqual([cake]);
  });

  test("takes the article off a word of two letters, and does not find it inside another", async () => {
    const jasmine = await makeProduct({ name: { en: "Jasmine", ar: "عقد فل" } });
    await makeProduct({ name: { en: "Party", ar: "حفل" } });
    expect([await search("الفل"), await search("فل")]).toEqual([[jasmine], [jasmine]]);
  });

  test("knows broken plurals and other spellings", async () => {
    for (const query of ["ورود", "زهور", "الجوري"]) expect(await search(query), query).toEqual([roses, orchid, cake]);
    expect(await search("تورتة")).toEqual([cake]);
  });

  test("finds a product by its category or its occasion", async () => {
    const boxes = await makeCategory({ nameEn: "Flower box", nameAr: "بوكسات" });
    const occasion = await insert("occasions", { nameEn: "New baby", nameAr: "مولود جديد" });
    const name = { en: "Little cloud", ar: "غيمة" };
    const cloud = await makeProduct({ name, categoryId: boxes.id, occasionIds: [occasion.id] });
    for (const query of ["boxes", "new baby", "بوكس مولود", "baby cloud", "a gift for my new baby", "هدية مولود"])
      expect(await search(query), query).toEqual([cloud]);
    expect(await search("baby cake")).toEqual([cake, cloud]);
    expect(await search("الهدايا")).toEqual(await idsOn({ kind: "all" }));
  });

  test.each(["%", "_", "' or 1=1 --", "\u0000", "tulip"])("finds nothing for %j", async (query) => {
    expect(await search(query)).toEqual([]);
  });
});

test("related products are ten others, from the same category first", async () => {
  const [big, small] = [await makeCategory(), await makeCategory()];
  const [first, ...siblings] = await makeMany(13, { categoryId: big.id });
  const [lone, partner] = await makeMany(2, { categoryId: small.id });
  const relatedTo = async (id) => (await relatedProducts(await findProduct(id))).map((product) => product.id);

  const related = await relatedTo(first);
  expect(new Set(related).size).toBe(10);
  expect(siblings).toEqual(expect.arrayContaining(related));

  const toppedUp = await relatedTo(lone);
  expect([new Set(toppedUp).size, toppedUp[0], toppedUp.includes(lone)]).toEqual([10, partner, false]);
});
