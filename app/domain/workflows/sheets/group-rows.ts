import { groupBy, pacedFlatMap } from "~/domain/shared/batches";
import type { SheetProblem } from "./problems";
import type { ProductRow } from "./product-rows";
import type { StoredProduct } from "./sheet-product";

/** The rows of one product. */
export interface RowGroup {
  before?: StoredProduct;
  /** The row that holds the product's own cells. A sheet that only adds variants has none. */
  head?: ProductRow;
  rows: ProductRow[];
}

/** Sorts rows by the product that each belongs to. `stored` finds a product by any of its variants' SKUs. */
export async function groupRows(
  rows: ProductRow[],
  stored: Map<string, StoredProduct>,
  problems: SheetProblem[],
): Promise<RowGroup[]> {
  const bySku = new Map(rows.map((row) => [row.values.sku, row]));
  function ownerOf({ product, values }: ProductRow): StoredProduct | ProductRow | number | undefined {
    if (product) return product.row;
    const named = values.parent_sku ?? values.sku;
    // A variant may name a sister of its own, and not their first row.
    const sku = bySku.get(named)?.values.parent_sku ?? named;
    return stored.get(sku) ?? (bySku.get(sku)?.values.parent_sku ? undefined : bySku.get(sku));
  }

  const bySource = new Map([...stored.values()].map((product) => [product.source ?? "", product]));
  const claimed = new Set<StoredProduct | undefined>();
  return pacedFlatMap(groupBy(rows, ownerOf), ([owner, own]): RowGroup[] => {
    if (owner === undefined) {
      for (const { number, values } of own)
        problems.push({ code: "parentUnknown", row: number, column: "parent_sku", value: values.parent_sku });
      return [];
    }
    const known = [
      ...own.flatMap(({ product }) => (product && bySource.get(product.source)) ?? []),
      ...own.flatMap(({ values }) => stored.get(values.sku) ?? []),
    ];
    const before =
      typeof owner === "number" ? known.find((product) => !claimed.has(product)) : "id" in owner ? owner : undefined;
    claimed.add(before);
    for (const {
      number,
      values: { sku },
    } of own) {
      const elsewhere = stored.get(sku);
      if (elsewhere && elsewhere !== before)
        problems.push({ code: "variantElsewhere", row: number, column: "sku", value: sku, other: elsewhere.name.en });
    }
    return [{ before, head: own.find(({ values }) => !values.parent_sku), rows: own }];
  });
}
