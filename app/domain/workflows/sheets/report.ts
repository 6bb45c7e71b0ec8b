import { variantTitle } from "~/domain/catalog/product";
import type { Bilingual } from "~/i18n/locale";
import type { Column } from "./columns";
import type { PlatformName } from "./layout";
import type { Change, Difference, Plan, RowChange } from "./plan";
import type { Remarks } from "./problems";
import { distinct, excerpt, type SheetProblem, shortlist } from "./problems";
import { productCellsOf, variantCellsOf } from "./sheet-product";

const CHANGES_SHOWN = 20;
const MOST_ROWS_SHOWN = 60;

export interface ReportedChange {
  row: number;
  sku: string;
  name: Bilingual;
  isNew: boolean;
  /** For a new product, the values that are most worth checking. */
  differences: ShownDifference[];
}

type Values = Pick<Difference, "from" | "to">;

export interface ShownDifference extends Difference {
  /** The same move, by the Arabic names of the categories or occasions. */
  arabic?: Values;
}

/** What an import did or, in a preview, would do. */
export interface ImportReport {
  /** Absent for the shop's own sheet. */
  platform?: PlatformName;
  created: number;
  updated: number;
  unchanged: number;
  /** Of the products that are created or updated, counting only those that have several. */
  variants: number;
  downloads: number;
  redirects: number;
  newCategories: Bilingual[];
  newOccasions: Bilingual[];
  firstChanges: ReportedChange[];
  /** What was left out, though it stopped nothing. */
  notices: SheetProblem[];
  noticeCount: number;
  /** The problems of the rows that the owner chose to go on without. */
  skipped: SheetProblem[];
  skippedCount: number;
}

export const REPORT_COUNTS = ["created", "updated", "unchanged"] as const;
/** Told only when there are any. */
export const REPORT_EXTRAS = ["variants", "downloads", "redirects"] as const;
export const REPORT_LISTS = ["newCategories", "newOccasions"] as const;

export interface Progress {
  stage: "reading" | "pictures" | "saving" | "fetching";
  done: number;
  /** Not known while reading. */
  total?: number;
}

const ARABIC_TWINS: Partial<Record<Column, Column>> = { category: "arabic_category", occasions: "arabic_occasions" };
const WORTH_CHECKING: Column[] = ["price", "sale_price", "sale_starts", "sale_ends", "stock", "category"];

function shownDifferences({ before, after }: Change, { variant, isHead, differences }: RowChange): ShownDifference[] {
  const to: Partial<Record<Column, string>> = { ...variantCellsOf(variant), ...(isHead && productCellsOf(after)) };
  const from: typeof to = before ? productCellsOf(before) : {};
  const ofNew = WORTH_CHECKING.filter((column) => to[column] || column === "stock").map((column) => ({
    column,
    from: "",
    to: to[column] ?? "",
  }));
  const shown = variant.id === undefined ? ofNew : differences;
  // A move to another category or occasion changes its Arabic name too, which would look like a renaming.
  const echoes = shown.map(({ column }) => ARABIC_TWINS[column]);
  return shown
    .filter(({ column }) => !echoes.includes(column))
    .map((difference) => {
      const twin = ARABIC_TWINS[difference.column];
      const arabic = twin && { from: excerpt(from[twin] ?? ""), to: excerpt(to[twin] ?? "") };
      return {
        column: difference.column,
        from: excerpt(difference.from),
        to: excerpt(difference.to),
        ...(arabic && { arabic }),
      };
    });
}

export function reportOf(
  { changes, ...plan }: Plan,
  platform: PlatformName | undefined,
  remarks: Remarks,
): ImportReport {
  const total = (count: (change: Change) => number): number => changes.reduce((sum, change) => sum + count(change), 0);
  const created = total(({ before }) => (before ? 0 : 1));
  const [notices, skipped] = [
    distinct([...remarks.notices, ...plan.notices]),
    distinct([...remarks.problems, ...plan.problems]),
  ];
  const firstChanges = changes.slice(0, CHANGES_SHOWN).flatMap((change) =>
    change.rows.map((changed) => ({
      row: changed.row,
      sku: changed.variant.sku,
      name: variantTitle(change.after.name, changed.variant.name),
      isNew: changed.variant.id === undefined,
      differences: shownDifferences(change, changed),
    })),
  );
  return {
    platform,
    created,
    updated: changes.length - created,
    unchanged: plan.unchanged,
    variants: total(({ after: { variants } }) => (variants.length > 1 ? variants.length : 0)),
    downloads: total(({ downloads }) => downloads.length),
    redirects: total(({ oldPath }) => (oldPath ? 1 : 0)),
    newCategories: plan.newCategories.map(({ name }) => name),
    newOccasions: plan.newOccasions.map(({ name }) => name),
    firstChanges: firstChanges.slice(0, MOST_ROWS_SHOWN),
    notices: shortlist(notices),
    noticeCount: notices.length,
    skipped: shortlist(skipped),
    skippedCount: skipped.length,
  };
}
