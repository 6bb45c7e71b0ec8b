import type { Halalas } from "~/domain/shared/money";
import type { Day } from "~/domain/shared/time";

export const FUNNEL_STEPS = ["visits", "carts", "checkouts", "orders"] as const;

export type Funnel = Record<(typeof FUNNEL_STEPS)[number], number>;

interface Takings {
  orders: number;
  total: Halalas;
}

export interface Insights {
  funnel: Funnel;
  /** Those on which anything happened, the latest first. */
  days: (Funnel & { day: Day })[];
  campaigns: (Takings & { tag: string })[];
  emptySearches: { words: string; count: number }[];
  /** `returning` had bought before. */
  buyers: { all: number; returning: number };
  reminders: Takings & { sent: number; opened: number };
}
