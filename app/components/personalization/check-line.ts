import type { Submission } from "@conform-to/react";
import type { TFunction } from "i18next";
import { type LineFormValues, lineFormSchema } from "~/domain/cart/schemas";
import { parseFields } from "../forms/parse-fields";

export function checkLine(
  fields: FormData,
  addons: { id: number }[],
  t: TFunction,
): Submission<LineFormValues, string[], unknown> {
  return parseFields(fields, lineFormSchema(addons.map(({ id }) => id)), t);
}
