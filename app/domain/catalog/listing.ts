import { LIMITS } from "../limits";
import type { Halalas } from "../money/halalas";

export const SORTS = ["recent-to-old", "price-low-to-high", "price-high-to-low", "old-to-recent"] as const;
export type Sort = (typeof SORTS)[number];
export const DEFAULT_SORT: Sort = "recent-to-old";

/** The smallest page, and the step by which it grows and shrinks. */
export const PAGE_STEP = 12;

/** Which products a listing holds. */
export type Shelf =
  | { kind: "all" | "freshPicks" | "topSelling" }
  | { kind: "category" | "occasion"; id: number }
  | { kind: "search"; query: string };

export interface ListingOptions {
  sort: Sort;
  page: number;
  perPage: number;
  minPrice?: Halalas;
  maxPrice?: Halalas;
}

export function clampPerPage(wanted: number): number {
  return Math.min(Math.max(wanted, PAGE_STEP), LIMITS.productsPerPage);
}
