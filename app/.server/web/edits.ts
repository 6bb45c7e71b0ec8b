import type * as z from "zod/mini";
import type { FormValues } from "~/domain/shared/fields";
import type { Refusal } from "~/domain/shared/result";
import { refuse } from "~/domain/shared/result";
import { fingerprint } from "~/domain/shared/secrets.server";
import { cleanParagraphs } from "~/domain/shared/text";
import type { RouteArgs } from "./connection";
import type { ParsedForm } from "./forms";
import { parseForm, plainFields, withRefusals } from "./forms";
import { lockRecord } from "./post-claims";

// An edit form carries a hash of each value that it was shown with, in its `shown` field. So a save can tell what its
// user changed from what someone else has changed since.

/** The stored record behind an edit form. */
export interface Edited {
  /** Names it, so that two saves take turns. */
  record: string;
  /** Its values as the form would now be shown. An empty one is there too, as undefined. */
  load(): Promise<FormValues>;
  /** A value in words, where it is not posted as it reads. */
  describe?(name: string, value: FormValues[string]): string | undefined | Promise<string | undefined>;
}

const LONGEST_QUOTE = 300;

function hashOf(value: FormDataEntryValue[] | FormValues[string]): string {
  const parts = [value ?? []]
    .flat()
    .map((part) => cleanParagraphs(String(part)))
    .filter(Boolean);
  return fingerprint(JSON.stringify(parts.sort())).slice(0, 8);
}

/** A loader's values for an edit form. */
export function withShown<Values extends FormValues>(values: Values): Values & { shown: string } {
  const hashes = Object.entries(values).map(([name, value]) => [name, hashOf(value)]);
  return { ...values, shown: new URLSearchParams(hashes).toString() };
}

/**
 * `parseForm` for an edit form. A field that its user left alone takes the value that is stored now. One that both
 * they and someone else have changed is refused once, with the other's value.
 */
export async function parseEdit<Schema extends z.ZodMiniType>(
  args: RouteArgs,
  fields: FormData,
  schema: Schema,
  edited: Edited | undefined,
): Promise<ParsedForm<z.output<Schema>>> {
  const posted = parseForm(args, fields, schema);
  if (!edited || !posted.ok || !fields.has("shown")) return posted;
  await lockRecord(args, edited.record);

  const shown = new URLSearchParams(String(fields.get("shown")));
  const merged = plainFields(fields);
  const conflicts: Refusal[] = [];
  for (const [field, stored] of Object.entries(await edited.load())) {
    const [before, ours, theirs] = [shown.get(field), hashOf(fields.getAll(field)), hashOf(stored)];
    if (ours === before) {
      merged.delete(field);
      for (const part of [stored ?? []].flat()) merged.append(field, part);
    } else if (before !== null && theirs !== before && theirs !== ours) {
      conflicts.push(conflictOver(field, stored && ((await edited.describe?.(field, stored)) ?? String(stored))));
      shown.set(field, theirs);
    }
  }
  if (conflicts.length > 0)
    return withRefusals(
      posted,
      conflicts.map((conflict) => ({ ...conflict, resend: { shown: String(shown) } })),
    );

  const form = parseForm(args, merged, schema);
  // A later refusal sends back what was typed, which is what `shown` goes with.
  return form.ok ? { ...posted, value: form.value } : form;
}

function conflictOver(field: string, theirs: string | undefined): Refusal {
  if (!theirs) return refuse("editConflictUnquoted", { field });
  return refuse("editConflict", {
    field,
    details: { other: theirs.length > LONGEST_QUOTE ? `${theirs.slice(0, LONGEST_QUOTE)}…` : theirs },
  });
}
