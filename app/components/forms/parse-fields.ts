import type { Submission } from "@conform-to/react";
import { parseWithZod } from "@conform-to/zod/v4";
import type { TFunction } from "i18next";
import type * as z from "zod/mini";
import { describeRefusal } from "~/domain/shared/describe-refusal";
import { problem } from "~/domain/shared/fields";
import type { ProblemCode } from "~/domain/shared/result";

/** Checks a form and translates its errors. The browser and the server both call this, with the same schema. */
export function parseFields<Schema extends z.ZodMiniType>(
  fields: FormData,
  schema: Schema,
  t: TFunction,
): Submission<z.input<Schema>, string[], z.output<Schema>> {
  return parseWithZod(withoutFiles(fields), {
    schema,
    // The shared fields read text themselves, Arabic digits included.
    disableAutoCoercion: true,
    error: () => problem("invalidValue"),
    formatError: (issues: z.core.$ZodIssue[]) =>
      issues.map((issue) =>
        describeRefusal(t, { code: issue.message as ProblemCode, details: "params" in issue ? issue.params : {} }),
      ),
  });
}

/** Files are checked by the server alone, by their content. */
function withoutFiles(fields: FormData): FormData {
  const texts = new FormData();
  for (const [name, value] of fields) if (typeof value === "string") texts.append(name, value);
  return texts;
}
