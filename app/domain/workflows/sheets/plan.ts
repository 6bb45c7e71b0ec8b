import type { PictureKey } from "~/domain/media/pictures";
import { paced, pacedFlatMap } from "~/domain/shared/batches";
import type { Download } from "./apply-rows";
import { applyToProduct, downloadsOf } from "./apply-rows";
import type { Column } from "./columns";
import { COLUMNS } from "./columns";
import type { Mention } from "./directory";
import { Directory } from "./directory";
import type { RowGroup } from "./group-rows";
import { groupRows } from "./group-rows";
import { variantsAfter } from "./plan-variants";
import type { Remarks, SheetProblem } from "./problems";
import type { ProductRow, RowValues } from "./product-rows";
import type { Collection, SheetProduct, SheetVariant, StoredProduct } from "./sheet-product";
import { productCellsOf, variantCellsOf } from "./sheet-product";
import { asNumberShown } from "./skus";

/** The shop as the sheet finds it. */
export interface Catalogue {
  skus: string[];
  /** Those that the sheet names, by each of their variants' SKUs. */
  products: Map<string, StoredProduct>;
  categories: Collection[];
  occasions: Collection[];
}

export interface Difference {
  column: Column;
  from: string;
  to: string;
}

export interface RowChange {
  row: number;
  variant: SheetVariant;
  /** Whether the row holds its product's cells too. */
  isHead: boolean;
  /** None for a new variant. */
  differences: Difference[];
}

export interface Change {
  /** Absent for a new product. */
  before?: StoredProduct;
  after: SheetProduct;
  rows: RowChange[];
  downloads: Download[];
  source?: string;
  oldPath?: string;
}

export interface Plan extends Remarks {
  changes: Change[];
  unchanged: number;
  newCategories: Collection[];
  newOccasions: Collection[];
}

/** For a product that its old platform had in no category. */
const UNCATEGORISED: Mention = { name: "Uncategorised", arabic: "غير مصنّف" };

/** Works out what the rows would change. A plan that has problems must not be carried out. */
export async function planImport(
  rows: ProductRow[],
  shop: Catalogue,
  pictures: Map<string, PictureKey>,
): Promise<Plan> {
  const categories = new Directory(shop.categories);
  const occasions = new Directory(shop.occasions);
  const remarks = [
    ...rewrittenSkus(rows, shop),
    ...(await learnArabicNames(categories, "arabic_category", rows, categoryIn)),
    ...(await learnArabicNames(occasions, "arabic_occasions", rows, occasionsIn)),
  ];
  const problems = remarks.filter(({ code }) => code !== "arabicNameKept");

  const notices = remarks.filter(({ code }) => code === "arabicNameKept");
  const groups = await groupRows(rows, shop.products, problems);
  const changes = await pacedFlatMap(groups, (group): Change[] => {
    const { head, before } = group;
    const [category] = head ? categoryIn(head.values) : [];
    const named =
      head?.values.occasions &&
      occasionsIn(head.values).map((mention) => occasions.findOrAdd(mention, before?.occasions));
    const after: SheetProduct = {
      ...applyToProduct(group, pictures),
      category: category
        ? categories.findOrAdd(category, before && [before.category])
        : (before?.category ?? categories.findOrAdd(UNCATEGORISED)),
      occasions: named ? [...new Set(named)] : (before?.occasions ?? []),
      variants: variantsAfter(group, pictures, problems),
    };
    const downloads = downloadsOf(group);
    const withdrawn = withdrawnBy(group, after);
    for (const { row, variant } of withdrawn) notices.push({ code: "variantWithdrawn", row, value: variant.sku });
    const changed = [...group.rows.flatMap((row) => changeOf(row, group, after, downloads)), ...withdrawn];
    return changed.length > 0
      ? [{ before, after, rows: changed, downloads, source: head?.product?.source, oldPath: head?.product?.oldPath }]
      : [];
  });

  return {
    changes,
    unchanged: groups.length - changes.length,
    newCategories: categories.added,
    newOccasions: occasions.added,
    problems,
    notices,
  };
}

function withdrawnBy({ head, before }: RowGroup, { variants }: SheetProduct): RowChange[] {
  if (!head?.product) return [];
  const differences: Difference[] = [{ column: "hidden", from: "0", to: "1" }];
  return variants
    .filter(({ id, hidden }) => hidden && before?.variants.some((was) => was.id === id && !was.hidden))
    .map((variant) => ({ row: head.number, variant, isHead: false, differences }));
}

function changeOf(
  row: ProductRow,
  { head, before }: RowGroup,
  after: SheetProduct,
  downloads: Download[],
): RowChange[] {
  const isOwn = ({ sku }: SheetVariant): boolean => sku.toUpperCase() === row.values.sku;
  const [was, variant, isHead] = [before?.variants.find(isOwn), after.variants.find(isOwn), row === head];
  if (!variant) return [];
  const fetches = downloads.filter(({ sku }) => (sku ? sku === row.values.sku : isHead)).slice(0, 1);
  const differences: Difference[] = [
    ...(before && isHead ? compare(productCellsOf(before), productCellsOf(after)) : []),
    ...(was ? compare(variantCellsOf(was), variantCellsOf(variant)) : []),
  ];
  if (before && differences.length === 0)
    differences.push(...fetches.map(({ url }) => ({ column: "image" as const, from: "", to: url })));
  return !was || differences.length > 0 ? [{ row: row.number, variant, isHead, differences }] : [];
}

function compare(from: Partial<Record<Column, string>>, to: Partial<Record<Column, string>>): Difference[] {
  return COLUMNS.filter((column) => from[column] !== to[column]).map((column) => ({
    column,
    from: from[column] ?? "",
    to: to[column] ?? "",
  }));
}

function categoryIn({ category, arabic_category }: RowValues): Mention[] {
  return category ? [{ name: category, arabic: arabic_category }] : [];
}

function occasionsIn({ occasions = [], arabic_occasions = [] }: RowValues): Mention[] {
  // Once one list has been edited without the other, they no longer pair up.
  const arabic = arabic_occasions.length === occasions.length ? arabic_occasions : [];
  return occasions.map((name, index) => ({ name, arabic: arabic[index] }));
}

/** Adds the new ones that come with both names first, so that any row may use either. */
async function learnArabicNames(
  directory: Directory,
  column: Column,
  rows: ProductRow[],
  mentionsIn: (values: RowValues) => Mention[],
): Promise<SheetProblem[]> {
  const remarks = new Map<string, SheetProblem>();
  for await (const { number, product, values } of paced(rows)) {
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
      // Another platform's file is not the owner's to correct, so there the Arabic name decides.
      else if (!product) remarks.set(pair, { code: "arabicNameTaken", ...place, other: namesake.name.en });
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
