import * as z from "zod/mini";
import {
  id,
  line,
  type OptionalField,
  optional,
  paragraphs,
  type Reader,
  reference,
  required,
  wholeNumber,
} from "../shared/fields";

// The product form and the catalogue import read a product's values through these.

/** Kept in capitals, so that `orc-01` and `ORC-01` are one product. */
export const sku: Reader<string> = (input) => reference(40)(input.toUpperCase());
export const catalogName: Reader<string> = line(120);
export const productDescription: Reader<string> = paragraphs(2000);
export const stockCount: Reader<number> = wholeNumber(0, 1_000_000, "stockInvalid");

/** A count of a product's default variant. `stockShown` is what the counter's page held: see `countStock`. */
export const stockCountSchema = z.object({
  productId: required(id, "notFound"),
  stock: optional(stockCount),
  stockShown: optional(stockCount),
});

/** The stock page has those two fields once for each variant. */
export const stockFieldsOf = (variantId: number): { stock: string; shown: string } => ({
  stock: `stock-${variantId}`,
  shown: `stockShown-${variantId}`,
});

export function stockListSchema(variantIds: number[]): z.ZodMiniObject<Record<string, OptionalField<number>>> {
  const names = variantIds.flatMap((variantId) => Object.values(stockFieldsOf(variantId)));
  return z.object(Object.fromEntries(names.map((name) => [name, optional(stockCount)])));
}
