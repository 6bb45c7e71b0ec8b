import type { SheetResult } from "./problems";
import type { ImportReport, Progress } from "./report";

/** An uploaded sheet is run twice: as a preview, and then for real once the owner confirms. */
export type ImportStep = "preview" | "import";

export type ImportJob = { step: ImportStep } & (
  | { state: "working"; progress?: Progress }
  | { state: "finished"; result: SheetResult<ImportReport> }
  /** By a fault, or because its process ended. */
  | { state: "interrupted" }
);

export interface ImportChoices {
  /** Leaves every picture out, whether it is a file or an address. */
  skipPictures?: boolean;
  /** Goes on without the rows that have problems, and reports them. */
  skipBadRows?: boolean;
}
