import type { PictureKey } from "~/domain/media/pictures";
import type { Bilingual } from "~/i18n/locale";

export const STARS = [5, 4, 3, 2, 1] as const;

export interface Review {
  id: number;
  stars: number;
  author: string | null;
  text: string | null;
  picture: PictureKey | null;
  answer: string | null;
  writtenAt: string;
  /** The sample shop made it up. */
  isSample: boolean;
}

export interface StaffReview extends Review {
  product: Bilingual;
  orderId: number | null;
  hiddenReason: string | null;
}

/** What a review's link opens. */
export interface ReviewedOrder {
  orderId: number;
  customerId: number;
  /** Offered as the name to show. */
  firstName: string;
  products: { id: number; name: Bilingual; picture: PictureKey | null; isReviewed: boolean }[];
}

export const reviewPath = (token: string): string => `/review/${token}`;

export const REVIEW_FILTERS = ["all", "inbox", "hidden"] as const;
export type ReviewFilter = (typeof REVIEW_FILTERS)[number];
