import { saleFault } from "~/domain/catalog/price";
import { STANDARD_VARIANT } from "~/domain/catalog/product";
import type { PictureKey } from "~/domain/media/pictures";
import { LIMITS } from "~/domain/shared/limits";
import { applyToVariant } from "./apply-rows";
import type { RowGroup } from "./group-rows";
import type { SheetProblem } from "./problems";
import type { ProductRow } from "./product-rows";
import type { SheetVariant } from "./sheet-product";

const SALE_COLUMNS = { salePrice: "sale_price", saleEnds: "sale_ends" } as const;

export function variantsAfter(
  { before, head, rows }: RowGroup,
  pictures: Map<string, PictureKey>,
  problems: SheetProblem[],
): SheetVariant[] {
  const variants = new Map(before?.variants.map((variant) => [variant.sku.toUpperCase(), variant]));
  const named = new Set(rows.map(({ values }) => values.sku));
  let position = Math.max(-1, ...[...variants.values()].map((variant) => variant.position));
  // The product's own row is its default variant, wherever the sheet has it.
  for (const row of new Set([...(head ? [head] : []), ...rows])) {
    const { number, values } = row;
    if (row.product && !variants.has(values.sku)) takeOverSku(variants, row, named);
    const stored = variants.get(values.sku);
    const variant = applyToVariant(row, stored, ++position, pictures);
    variants.set(values.sku, variant);

    const fault =
      [values.sale_price, values.sale_starts, values.sale_ends].some((value) => value !== undefined) &&
      saleFault(variant);
    if (fault) problems.push({ code: fault.problem, row: number, column: SALE_COLUMNS[fault.field] });
    if (values.parent_sku && !variant.name.en)
      problems.push({ code: "optionRequired", row: number, column: "english_option" });
    if (!stored && variants.size > LIMITS.variants) problems.push({ code: "variantsTooMany", row: number });
  }

  // Another platform's file has all of a product's variants, so one that it lacks is no longer sold.
  const all = [...variants].map(([sku, variant]) =>
    head?.product ? { ...variant, hidden: !named.has(sku) } : variant,
  );
  if (all.every(({ hidden }) => hidden))
    problems.push(...rows.map(({ number }) => ({ code: "lastVariant" as const, row: number, column: "hidden" })));
  return all.map((variant) => (all.length > 1 && !variant.name.en ? { ...variant, name: STANDARD_VARIANT } : variant));
}

/** A stored variant with this row's name, whose own SKU has gone from the file, is this one under a new SKU. */
function takeOverSku(variants: Map<string, SheetVariant>, { values }: ProductRow, named: Set<string>): void {
  const option = values.english_option || values.arabic_option || "";
  const [oldSku, variant] =
    [...variants].find(([sku, { name }]) => !named.has(sku) && [name.en, name.ar].includes(option)) ?? [];
  if (!oldSku || !variant) return;
  variants.delete(oldSku);
  variants.set(values.sku, { ...variant, sku: values.sku });
}
