import { type DefaultValue, type SubmissionResult, useForm } from "@conform-to/react";
import type * as z from "zod/mini";
import { useTranslation } from "~/i18n/use-translation";
import { parseFields } from "./parse-fields";
import { useDraft } from "./use-draft";

type Values = Record<string, unknown>;

interface Options<Schema extends z.ZodMiniType<unknown, Values>> {
  id: string;
  schema: Schema;
  lastResult: SubmissionResult | undefined;
  defaultValue?: DefaultValue<z.input<Schema>>;
}

/** A Conform form that, with scripts, checks each field as it is left, by the schema that the server uses. */
export function useCheckedForm<Schema extends z.ZodMiniType<unknown, Values>>({
  schema,
  ...options
}: Options<Schema>): ReturnType<typeof useForm<z.input<Schema>, z.output<Schema>>> {
  const { t } = useTranslation();
  const draft = useDraft(options.id) as Options<Schema>["defaultValue"];
  return useForm<z.input<Schema>, z.output<Schema>>({
    ...options,
    defaultValue: draft ?? options.defaultValue,
    shouldValidate: "onBlur",
    shouldRevalidate: "onInput",
    onValidate: ({ formData }) => parseFields(formData, schema, t),
  });
}
