import { bouquets } from "./products/bouquets";
import { boxes } from "./products/boxes";
import { cakes } from "./products/cakes";
import { chocolate } from "./products/chocolate";
import { plants } from "./products/plants";
import { vases } from "./products/vases";
import type { SampleProduct } from "./types";

/** The shop window: newest first, picked so that neighbours differ in colour and shape. */
const NEWEST_SKUS = [
  "VS-07",
  "BQ-03",
  "BX-09",
  "CK-03",
  "BQ-10",
  "BX-03",
  "VS-06",
  "CH-05",
  "VS-05",
  "BQ-08",
  "BX-01",
  "BQ-01",
];

/** Spreads each category evenly along the list, so that no page is all of one kind. */
function interleave(groups: SampleProduct[][]): SampleProduct[] {
  return groups
    .flatMap((group) => group.map((product, index) => ({ product, position: (index + 0.5) / group.length })))
    .sort((a, b) => a.position - b.position)
    .map(({ product }) => product);
}

const byCategory = [bouquets, boxes, vases, plants, chocolate, cakes];
const newest = NEWEST_SKUS.flatMap((sku) => byCategory.flat().filter((product) => product.sku === sku));
const older = interleave(byCategory.map((group) => group.filter((product) => !newest.includes(product))));

/** Oldest first. */
export const products: SampleProduct[] = [...newest, ...older].reverse();
