import { LIMITS } from "../shared/limits";
import type { Halalas } from "../shared/money";
import type { Colour } from "./colours";

export const SORTS = ["recent-to-old", "price-low-to-high", "price-high-to-low", "old-to-recent"] as const;
export type Sort = (typeof SORTS)[number];
export const DEFAULT_SORT: Sort = "recent-to-old";

export const FILTER_PARAMS = ["min_price", "max_price", "colour", "occasion"] as const;
/** All that a listing reads from its URL. */
export const LISTING_PARAMS = ["page", "per_page", "sort", ...FILTER_PARAMS];

/** The smallest page, and the step by which it grows and shrinks. */
export const PAGE_STEP = 12;

/** Which products a listing holds. */
export type ProductScope =
  | { kind: "all" | "freshPicks" | "topSelling" | "offers" }
  | { kind: "category" | "occasion"; id: number }
  | { kind: "search"; query: string };

export interface ListingOptions {
  sort: Sort;
  page: number;
  perPage: number;
  minPrice?: Halalas;
  maxPrice?: Halalas;
  colour?: Colour;
  occasionId?: number;
  /** Leaves out what is sold out, or takes too long to prepare. */
  canArrive?(preparationMinutes: number): boolean;
}

/** What the products of a listing have, and so what it is worth filtering by. */
export interface Facets {
  colours: Colour[];
  occasionIds: number[];
}

export function clampPerPage(wanted: number): number {
  return Math.min(Math.max(wanted, PAGE_STEP), LIMITS.productsPerPage);
}
