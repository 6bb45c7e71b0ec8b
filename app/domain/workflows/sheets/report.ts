import type { Bilingual } from "~/i18n/locale";
import type { Column } from "./columns";
import type { Change, Difference, Plan } from "./plan";
import { excerpt, type SheetProblem, shortlist } from "./problems";
import { cellsOf } from "./sheet-product";

const CHANGES_SHOWN = 20;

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

const ARABIC_TWINS: Partial<Record<Column, Column>> = { category: "arabic_category", occasions: "arabic_occasions" };
const WORTH_CHECKING: Column[] = ["price", "stock", "category"];

function shownDifferences({ before, after, differences }: Change): ShownDifference[] {
  const [from, to] = [before && cellsOf(before), cellsOf(after)];
  const valuesIn = (column: Column): Values => ({ from: excerpt(from?.[column] ?? ""), to: excerpt(to[column]) });
  const columns = before ? differences.map(({ column }) => column) : WORTH_CHECKING;
  // A move to another category or occasion changes its Arabic name too, which would look like a renaming.
  const echoes = columns.map((column) => ARABIC_TWINS[column]);
  return columns
    .filter((column) => !echoes.includes(column))
    .map((column) => {
      const twin = ARABIC_TWINS[column];
      return { column, ...valuesIn(column), ...(twin && { arabic: valuesIn(twin) }) };
    });
}

export function reportOf(plan: Plan, notices: SheetProblem[]): ImportReport {
  const created = plan.changes.filter(({ before }) => !before).length;
  return {
    created,
    updated: plan.changes.length - created,
    unchanged: plan.unchanged,
    newCategories: plan.newCategories.map(({ name }) => name),
    newOccasions: plan.newOccasions.map(({ name }) => name),
    firstChanges: plan.changes.slice(0, CHANGES_SHOWN).map((change) => ({
      row: change.row,
      sku: change.after.sku,
      name: change.after.name,
      isNew: !change.before,
      differences: shownDifferences(change),
    })),
    notices: shortlist([...notices, ...plan.notices]),
  };
}
