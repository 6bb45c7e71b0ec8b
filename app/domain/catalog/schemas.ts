import * as z from "zod/mini";
import { id, line, optional, paragraphs, type Reader, reference, required, wholeNumber } from "../fields";

// The product form and the catalogue import read a product's values through these.

/** Kept in capitals, so that `orc-01` and `ORC-01` are one product. */
export const sku: Reader<string> = (input) => reference(40)(input.toUpperCase());
export const catalogName: Reader<string> = line(120);
export const productDescription: Reader<string> = paragraphs(2000);
export const stockCount: Reader<number> = wholeNumber(0, 1_000_000, "stockInvalid");

/** A florist's count of one product. `stockShown` is what their page held: see `countStock`. */
export const stockCountSchema = z.object({
  productId: required(id, "notFound"),
  stock: optional(stockCount),
  stockShown: optional(stockCount),
});
