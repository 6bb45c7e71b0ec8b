import { LIMITS } from "../shared/limits";
import type { Halalas } from "../shared/money";

export const SORTS = ["recent-to-old", "price-low-to-high", "price-high-to-low", "old-to-recent"] as const;
export type Sort = (typeof SORTS)[number];
export const DEFAULT_SORT: Sort = "recent-to-old";

/** All that a listing reads from its URL. */
export const LISTING_PARAMS = ["page", "per_page", "sort", "min_price", "max_price"];

/** The smallest page, and the step by which it grows and shrinks. */
export const PAGE_STEP = 12;

/** Which products a listing holds. */
export type ProductScope =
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
