import type { TFunction } from "i18next";
import { describeRefusal } from "~/domain/shared/describe-refusal";
import type { SheetProblem } from "./problems";
import type { Progress } from "./report";

// The command and the back office share these descriptions.

/** `Row 3, column price`, or as much of that as is known. */
export function describePlace(t: TFunction, { row, column }: SheetProblem): string {
  if (row && column) return t("admin.sheets.cell", { row, column });
  if (row) return t("admin.sheets.row", { row });
  return column ? t("admin.sheets.column", { column }) : "";
}

export function describeProblem(t: TFunction, { code, other, max }: SheetProblem): string {
  return describeRefusal(t, { code, details: { other, max } });
}

export function describeProgress(t: TFunction, { stage, done, total = 0 }: Progress): string {
  return t(`admin.sheets.progress.${stage}`, { done, total });
}
