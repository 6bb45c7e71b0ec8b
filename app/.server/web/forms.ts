import type { SubmissionResult } from "@conform-to/react";
import { data } from "react-router";
import * as z from "zod/mini";
import { parseFields } from "~/components/forms/parse-fields";
import { describeRefusal } from "~/domain/shared/describe-refusal";
import type { Refusal } from "~/domain/shared/result";
import { readBody } from "./body";
import type { RouteArgs } from "./connection";
import { localized, translator } from "./i18n";
import { fail } from "./respond";
import { showToast } from "./toast";

/** A refused form on its way back: its errors, and every value but passwords. */
export type FormReply = ReturnType<typeof data<SubmissionResult>>;

export type ParsedForm<Value> = ({ ok: true; value: Value } | { ok: false; reply: FormReply }) & {
  /** Returns the form with a rule's refusal added to any errors that it already has. */
  refuse(...refusals: Refusal[]): FormReply;
};

const PASSWORD_FIELDS = ["password", "confirmPassword", "currentPassword"];

/** Reads the request's form and checks it. */
export async function readForm<Schema extends z.ZodMiniType>(
  args: RouteArgs,
  schema: Schema,
): Promise<ParsedForm<z.output<Schema>>> {
  return parseForm(args, (await readBody(args)).fields, schema);
}

/** Checks fields that are already read, for an action that has several forms or takes files. */
export function parseForm<Schema extends z.ZodMiniType>(
  args: RouteArgs,
  fields: FormData,
  schema: Schema,
): ParsedForm<z.output<Schema>> {
  const submission = parseFields(plainFields(fields), schema, translator(args));
  const refuse = (...refusals: Refusal[]): FormReply => {
    if (refusals.some(({ code }) => code === "notFound")) fail(404, "notFound");
    // Conform keeps the form's own errors under the empty name.
    const errors = refusals.map((refusal) => [refusal.field ?? "", [refusalMessage(args, refusal)]]);
    const reply = submission.reply({ hideFields: PASSWORD_FIELDS, fieldErrors: Object.fromEntries(errors) });
    return data(reply, refusals[0] ? statusOf(refusals[0]) : 400);
  };
  return submission.status === "success"
    ? { ok: true, value: submission.value, refuse }
    : { ok: false, reply: refuse(), refuse };
}

/** Sends back a form that has no fields of its own to check. */
export function refuseForm(args: RouteArgs, fields: FormData, ...refusals: Refusal[]): FormReply {
  return parseForm(args, fields, z.object({})).refuse(...refusals);
}

/** Our forms are flat. Conform would build nested values and obey instructions from any other kind of name. */
function plainFields(fields: FormData): FormData {
  const plain = new FormData();
  for (const [name, value] of fields) {
    if (/^[a-z][\w-]*$/i.test(name) && !(name in Object.prototype)) plain.append(name, value);
  }
  return plain;
}

/** A script's post has one, and keeps it when it is sent again after a lost answer. */
export const retryKeyOf = ({ request }: RouteArgs): string | null => request.headers.get("Idempotency-Key");

export function refusalMessage(args: RouteArgs, refusal: Refusal): string {
  return describeRefusal(translator(args), localized(args, refusal));
}

/** For a refusal that has no form to return to, where the next page shows how things stand. */
export function toastRefusal(args: RouteArgs, refusal: Refusal): void {
  showToast(args, refusalMessage(args, refusal), "error");
}

export function statusOf({ code, field }: Refusal): number {
  if (code === "tooManyTries") return 429;
  if (code === "storageFailed") return 507;
  if (code.endsWith("TooLarge")) return 413;
  return field ? 400 : 409;
}
