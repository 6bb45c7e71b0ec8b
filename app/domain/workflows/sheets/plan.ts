import type { PictureKey } from "~/domain/media/pictures";
import { COLUMNS, type Column } from "./columns";
import { Directory, type Mention } from "./directory";
import { acceptSheet, refuseSheet, type SheetProblem, type SheetResult } from "./problems";
import type { ProductRow, RowValues } from "./product-rows";
import { type Collection, cellsOf, type SheetProduct, type StoredProduct } from "./sheet-product";
import { asNumberShown } from "./skus";

/** The shop as the sheet finds it. */
export interface Catalogue {
  skus: string[];
  /** Those that the sheet names, by SKU. */
  products: Map<string, StoredProduct>;
  categories: Collection[];
  occasions: Collection[];
}

export interface Difference {
  column: Column;
  from: string;
  to: string;
}

export interface Change {
  row: number;
  /** Absent for a new product. */
  before?: StoredProduct;
  after: SheetProduct;
  differences: Difference[];
}

export interface Plan {
  changes: Change[];
  unchanged: number;
  newCategories: Collection[];
  newOccasions: Collection[];
  notices: SheetProblem[];
}

/** Works out what the rows would change. `pictures` holds the key of the picture that each `image` cell names. */
export function planImport(rows: ProductRow[], shop: Catalogue, pictures: Map<string, PictureKey>): SheetResult<Plan> {
  const categories = new Directory(shop.categories);
  const occasions = new Directory(shop.occasions);
  const remarks = [
    ...rewrittenSkus(rows, shop),
    ...learnArabicNames(categories, "arabic_category", rows, (values) => [categoryIn(values)]),
    ...learnArabicNames(occasions, "arabic_occasions", rows, occasionsIn),
  ];
  const problems = remarks.filter(({ code }) => code !== "arabicNameKept");
  if (problems.length > 0) return refuseSheet(problems);

  const changes = rows.flatMap(({ number, values }): Change[] => {
    const before = shop.products.get(values.sku);
    const category = categoryIn(values);
    const named = occasionsIn(values).map(
      (mention) => occasions.find(mention, before?.occasions) ?? occasions.add(mention),
    );
    const after: SheetProduct = {
      ...ownValues(values, before),
      picture: pictures.get(values.image ?? "") ?? before?.picture ?? null,
      category: categories.find(category, before && [before.category]) ?? categories.add(category),
      occasions: values.occasions ? [...new Set(named)] : (before?.occasions ?? []),
    };
    const differences = before ? compare(before, after) : [];
    return before && differences.length === 0 ? [] : [{ row: number, before, after, differences }];
  });

  return acceptSheet({
    changes,
    unchanged: rows.length - changes.length,
    newCategories: categories.added,
    newOccasions: occasions.added,
    notices: remarks,
  });
}

function ownValues(values: RowValues, before?: SheetProduct): Omit<SheetProduct, "picture" | "category" | "occasions"> {
  return {
    sku: before?.sku ?? values.sku,
    name: { en: values.english_name, ar: values.arabic_name },
    description: {
      en: values.english_description ?? before?.description.en ?? "",
      ar: values.arabic_description ?? before?.description.ar ?? "",
    },
    price: values.price,
    stock: values.stock === undefined ? (before?.stock ?? null) : values.stock,
    preparationMinutes: values.preparation_minutes ?? before?.preparationMinutes ?? 0,
    bestSeller: values.most_selling ?? before?.bestSeller ?? false,
    freshPick: values.fresh_pick ?? before?.freshPick ?? false,
    hidden: values.hidden ?? before?.hidden ?? false,
  };
}

function compare(before: SheetProduct, after: SheetProduct): Difference[] {
  const [from, to] = [cellsOf(before), cellsOf(after)];
  return COLUMNS.filter((column) => from[column] !== to[column]).map((column) => ({
    column,
    from: from[column],
    to: to[column],
  }));
}

function categoryIn({ category, arabic_category }: RowValues): Mention {
  return { name: category, arabic: arabic_category };
}

function occasionsIn({ occasions = [], arabic_occasions = [] }: RowValues): Mention[] {
  // Once one list has been edited without the other, they no longer pair up.
  const arabic = arabic_occasions.length === occasions.length ? arabic_occasions : [];
  return occasions.map((name, index) => ({ name, arabic: arabic[index] }));
}

/** Adds the new ones that come with both names first, so that any row may use either. */
function learnArabicNames(
  directory: Directory,
  column: Column,
  rows: ProductRow[],
  mentionsIn: (values: RowValues) => Mention[],
): SheetProblem[] {
  const remarks = new Map<string, SheetProblem>();
  for (const { number, values } of rows) {
    for (const mention of mentionsIn(values)) {
      const { name, arabic } = mention;
      const pair = `${name}\n${arabic}`;
      if (!arabic || remarks.has(pair)) continue;
      const found = directory.find(mention);
      const namesake = directory.find({ name: arabic });
      const place = { row: number, column, value: arabic };
      if (found) {
        if (!directory.isNamed(found, arabic)) remarks.set(pair, { code: "arabicNameKept", ...place, other: name });
      } else if (namesake?.id === undefined) directory.add(mention);
      else remarks.set(pair, { code: "arabicNameTaken", ...place, other: namesake.name.en });
    }
  }
  return [...remarks.values()];
}

/** A new SKU that is most likely a spreadsheet's rewriting of another. */
function rewrittenSkus(rows: ProductRow[], { skus, products }: Catalogue): SheetProblem[] {
  const leftOut = new Map(skus.filter((sku) => !products.has(sku)).map((sku) => [asNumberShown(sku), sku]));
  return rows.flatMap(({ number, values: { sku }, skuLooksRewritten }): SheetProblem[] => {
    if (products.has(sku)) return [];
    const place = { row: number, column: "sku", value: sku };
    const original = leftOut.get(sku);
    if (original) return [{ code: "skuShortened", ...place, other: original }];
    return skuLooksRewritten ? [{ code: "skuRewritten", ...place }] : [];
  });
}
