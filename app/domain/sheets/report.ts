import type { Bilingual } from "../text/locale";
import type { Difference, Plan } from "./plan";
import { excerpt, type SheetProblem, shortlist } from "./problems";
import { cellsOf } from "./sheet-product";

const CHANGES_SHOWN = 20;

export interface ReportedChange {
  row: number;
  sku: string;
  name: Bilingual;
  isNew: boolean;
  /** For a new product, the values that are most worth checking. */
  differences: Difference[];
}

/** What an import did or, in a preview, would do. */
export interface ImportReport {
  created: number;
  updated: number;
  unchanged: number;
  newCategories: Bilingual[];
  newOccasions: Bilingual[];
  firstChanges: ReportedChange[];
  /** What was left out, though it stopped nothing. */
  notices: SheetProblem[];
}

export const REPORT_COUNTS = ["created", "updated", "unchanged"] as const;
export const REPORT_LISTS = ["newCategories", "newOccasions"] as const;

export interface Progress {
  stage: "reading" | "pictures" | "saving";
  done: number;
  /** Not known while reading. */
  total?: number;
}

/** A move to another category or occasion changes its Arabic name too, which would look like a renaming. */
function isEcho({ column }: Difference, all: Difference[]): boolean {
  return all.some((other) => column === `arabic_${other.column}`);
}

export function reportOf(plan: Plan, notices: SheetProblem[]): ImportReport {
  const created = plan.changes.filter(({ before }) => !before).length;
  return {
    created,
    updated: plan.changes.length - created,
    unchanged: plan.unchanged,
    newCategories: plan.newCategories.map(({ name }) => name),
    newOccasions: plan.newOccasions.map(({ name }) => name),
    firstChanges: plan.changes.slice(0, CHANGES_SHOWN).map(({ row, before, after, differences }) => {
      const shown = before
        ? differences.filter((difference) => !isEcho(difference, differences))
        : (["price", "stock", "category"] as const).map((column) => ({ column, from: "", to: cellsOf(after)[column] }));
      return {
        row,
        sku: after.sku,
        name: after.name,
        isNew: !before,
        differences: shown.map(({ column, from, to }) => ({ column, from: excerpt(from), to: excerpt(to) })),
      };
    }),
    notices: shortlist([...notices, ...plan.notices]),
  };
}
