import { expect, test } from "vitest";
import { allProductsIn } from "~/domain/catalog/listings.server";
import { withRunningShop } from "../support/http";

withRunningShop({ DEMO: "1" });

const search = (query) => allProductsIn({ kind: "search", query }, "recent-to-old");
const skusOf = async (query) => (await search(query)).map(({ variants }) => variants[0].sku);

test.each([
  ["قهوة وتمر", "قهوة تمر"],
  ["كيكة بشوكولاتة", "كيكة شوكولاتة"],
  ["باقة للأم", "باقة أم"],
  ["بالورد", "ورد"],
  ["باقة من الورد", "باقة ورد"],
  ["bouquet of roses", "rose bouquet"],
  ["تيوليب", "توليب"],
  ["tulps", "tulips"],
  ["tuilps", "tulips"],
  ["ورد طبيعي", "ورد"],
  ["orchid zzzz", "orchid"],
])("%s finds in the sample shop what %s finds", async (typed, plain) => {
  const expected = await skusOf(plain);
  expect(expected).not.toEqual([]);
  expect((await skusOf(typed)).sort()).toEqual(expected.sort());
});

test.each(["flowers", "birthday flowers", "flowers for mom", "ورد طبيعي", "ورد لأمي"])(
  "%s shows flowers first",
  async (query) => {
    const first = (await search(query)).slice(0, 3);
    expect(first.map(({ category }) => category.name.en)).toEqual(
      Array(3).fill(expect.stringMatching(/bouquet|flower/i)),
    );
  },
);

test("a SKU finds its product alone", async () => {
  expect([await skusOf("bq-01"), await skusOf("BQ01")]).toEqual([["BQ-01"], ["BQ-01"]]);
});
