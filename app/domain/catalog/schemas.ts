import { line, paragraphs, type Reader, reference, wholeNumber } from "../fields";

// The product form and the catalogue import read a product's values through these.

/** Kept in capitals, so that `orc-01` and `ORC-01` are one product. */
export const sku: Reader<string> = (input) => reference(40)(input.toUpperCase());
export const catalogName: Reader<string> = line(120);
export const productDescription: Reader<string> = paragraphs(2000);
export const stockCount: Reader<number> = wholeNumber(0, 1_000_000, "stockInvalid");
