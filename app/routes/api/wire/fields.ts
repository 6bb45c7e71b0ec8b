import { z } from "zod";
import type { Upload } from "~/domain/media/posted-file";
import {
  type Field,
  id,
  type OptionalField,
  optional,
  problem,
  type Reader,
  required,
  wholeNumber,
} from "~/domain/shared/fields";
import { LIMITS } from "~/domain/shared/limits";

// The shop's fields all read text. These tell the OpenAPI document what each one's text stands for.

export const LONGEST_LIST = LIMITS.cartLines;

type Keywords = z.core.JSONSchema.BaseSchema;

export function text<Schema extends z.core.$ZodType>(field: Schema, description: string, keywords?: Keywords): Schema {
  // A copy, since the pages and other calls use the same field.
  const described = z.core.clone(field);
  z.globalRegistry.add(described, { description, ...keywords });
  return described;
}

export function integer<Schema extends z.core.$ZodType>(
  field: Schema,
  description: string,
  keywords?: Keywords,
): Schema {
  return text(field, description, { type: "integer", minimum: 1, ...keywords });
}

export function choice<Schema extends z.core.$ZodType>(
  field: Schema,
  values: readonly string[],
  description: string,
): Schema {
  return text(field, description, { enum: [...values] });
}

/** "Choose one of the options" suits a page's list, but tells a program nothing. */
const anId: Reader<number> = (input) => {
  const reading = id(input);
  return "value" in reading ? reading : { problem: "idInvalid" };
};

export const requiredId = (description: string): Field<number> => integer(required(anId, "idInvalid"), description);

export const optionalId = (description: string): OptionalField<number> => integer(optional(anId), description);

export const byId = (description: string): z.ZodObject<{ id: Field<number> }> =>
  z.object({ id: requiredId(description) });

export const count = (description: string): OptionalField<number> =>
  integer(optional(wholeNumber(1, Number.MAX_SAFE_INTEGER, "countInvalid")), description);

export const productId = integer(required(anId, "productRequired"), "A product from `/products`.");

/** Checked against the token before any schema is, so it is here only to be documented. */
export const userId = ignored("integer", "Optional. If sent, it must be the id of the token's customer.");

/** A field that apps send and the shop has no use for. */
export function ignored(type: Keywords["type"], description: string): z.ZodOptional<z.ZodUnknown> {
  return z.unknown().optional().meta({ type, description });
}

export function flag(description: string): z.ZodOptional<z.ZodType<boolean>> {
  const spelled = z.stringbool({ truthy: ["true", "1"], falsy: ["false", "0", ""], error: problem("flagInvalid") });
  return z
    .preprocess((value) => (typeof value === "boolean" ? String(value) : value), spelled)
    .optional()
    .meta({ type: "boolean", description });
}

export function list<Entry>(entry: z.ZodType<Entry>, description: string): z.ZodType<Entry[]> {
  const entries = z.array(entry, problem("listInvalid")).max(LONGEST_LIST, problem("listInvalid"));
  // Cut short first, or a huge list would be answered with an error for every entry.
  return z
    .preprocess((value) => (Array.isArray(value) ? value.slice(0, LONGEST_LIST + 1) : value), entries)
    .meta({ description });
}

/** A class, so that nothing which a client can write passes for a file on our disk. */
export class PostedFile {
  constructor(readonly upload: Upload) {}
}

/** An app that edits a record sends back the URL that it was given for a file that stays, and nothing for none. */
export type FileValue = PostedFile | URL | "blank";

export function file(description: string): z.ZodOptional<z.ZodType<FileValue>> {
  return z
    .unknown()
    .transform((value, context): FileValue => {
      if (value instanceof PostedFile) return value;
      if (value === "") return "blank";
      if (typeof value === "string" && /^https?:\/\//.test(value) && URL.canParse(value)) return new URL(value);
      context.addIssue({ code: "custom", message: problem("fileExpected") });
      return z.NEVER;
    })
    .optional()
    .meta({ type: "string", format: "binary", contentMediaType: "application/octet-stream", description });
}

export const uploadIn = (value: FileValue | undefined): Upload | undefined =>
  value instanceof PostedFile ? value.upload : undefined;
