import type { ProblemCode } from "~/domain/shared/result";
import { cleanLine } from "~/domain/shared/text";

/** Something to tell the owner about a file, a row or a cell. */
export interface SheetProblem {
  code: ProblemCode;
  /** As a spreadsheet numbers it. */
  row?: number;
  column?: string;
  value?: string;
  /** What else the message names: another row, some columns or some files. */
  other?: string;
  max?: number;
}

/** What there is to tell the owner. A problem stops the import, unless they go on without its row. */
export type Remarks = Record<"problems" | "notices", SheetProblem[]>;

export interface SheetRefusal {
  ok: false;
  /** The first of them, in the sheet's order. */
  problems: SheetProblem[];
  count: number;
  /** Whether each is about one row, so that the owner may go on without those. */
  canSkip?: boolean;
}

export type SheetResult<Value> = { ok: true; value: Value } | SheetRefusal;

const MOST_LISTED = 100;
const LONGEST_VALUE = 60;

export function acceptSheet<Value>(value: Value): SheetResult<Value> {
  return { ok: true, value };
}

export function refuseSheet(found: SheetProblem[], canSkip?: boolean): SheetRefusal {
  const problems = distinct(found);
  return { ok: false, problems: shortlist(problems), count: problems.length, ...(canSkip && { canSkip }) };
}

/** A fault in a product's cell is met once for each of its variants. */
export function distinct(problems: SheetProblem[]): SheetProblem[] {
  return [
    ...new Map(
      problems.map((problem) => [
        [problem.code, problem.row, problem.column, problem.other, problem.value?.slice(0, LONGEST_VALUE)].join(),
        problem,
      ]),
    ).values(),
  ];
}

/** As many as a person would read, in the sheet's order, with values cut down to one short line. */
export function shortlist(problems: SheetProblem[]): SheetProblem[] {
  return problems
    .toSorted((a, b) => (a.row ?? 0) - (b.row ?? 0))
    .slice(0, MOST_LISTED)
    .map((problem) => ({ ...problem, value: excerpt(problem.value ?? "") || undefined }));
}

export function excerpt(text: string): string {
  const characters = [...cleanLine(text)];
  return characters.length > LONGEST_VALUE ? `${characters.slice(0, LONGEST_VALUE).join("")}…` : characters.join("");
}

/** Ends the reading of a file from deep inside a stream. The import turns it into a refusal. */
export class UnreadableSheet extends Error {
  readonly problem: SheetProblem;

  constructor(code: ProblemCode, details: Omit<SheetProblem, "code"> = {}) {
    super(code);
    this.problem = { code, ...details };
  }
}
