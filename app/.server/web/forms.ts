import type { SubmissionResult } from "@conform-to/react";
import { data } from "react-router";
import * as z from "zod/mini";
import { parseFields } from "~/components/forms/parse-fields";
import { groupBy } from "~/domain/shared/batches";
import { describeRefusal } from "~/domain/shared/describe-refusal";
import type { Refusal, Result } from "~/domain/shared/result";
import { fingerprint } from "~/domain/shared/secrets.server";
import { readBody } from "./body";
import type { RouteArgs } from "./connection";
import { localized, translator } from "./i18n";
import { fail, queryOf } from "./respond";
import { showToast } from "./toast";

/** A refused form on its way back: its errors, and every value but passwords. */
export type FormReply = ReturnType<typeof data<SubmissionResult>>;

export type ParsedForm<Value> = ({ ok: true; value: Value } | { ok: false; reply: FormReply }) & {
  /** Returns the form with a rule's refusal added to any errors that it already has. */
  refuse(...refusals: Refusal[]): FormReply;
  /** Returns the form with a question, unless it has been asked already: sending the form again is the yes. */
  askOnce(question: Refusal | undefined): FormReply | undefined;
};

export const PASSWORD_FIELDS = ["password", "confirmPassword", "currentPassword"];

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
  const refuse = (...given: Refusal[]): FormReply => {
    const refusals = given.flatMap((refusal) => [refusal, ...(refusal.also ?? [])]);
    if (refusals.some(({ code }) => code === "notFound")) fail(404, "notFound");
    // Conform keeps the form's own errors under the empty name.
    const errors = [...groupBy(refusals, ({ field = "" }) => field)].map(([field, own]) => [
      field,
      [own.map((refusal) => refusalMessage(args, refusal)).join(" ")],
    ]);
    const reply = submission.reply({ hideFields: PASSWORD_FIELDS, fieldErrors: Object.fromEntries(errors) });
    const initialValue = Object.assign({}, reply.initialValue, ...refusals.map(({ resend }) => resend));
    return data({ ...reply, initialValue }, refusals[0] ? statusOf(refusals[0]) : 400);
  };
  const askOnce = (question: Refusal | undefined): FormReply | undefined => {
    // A program that posts only the fields that it needs has nobody to ask.
    if (!question || !fields.has("formId")) return undefined;
    const confirmed = fingerprint(JSON.stringify(question));
    return fields.get("confirmed") === confirmed ? undefined : refuse({ ...question, resend: { confirmed } });
  };
  return submission.status === "success"
    ? { ok: true, value: submission.value, refuse, askOnce }
    : { ok: false, reply: refuse(), refuse, askOnce };
}

/** The form, refused for these as well as for its own errors, if there are any. */
export function withRefusals<Value>(form: ParsedForm<Value>, refusals: Refusal[]): ParsedForm<Value> {
  if (refusals.length === 0) return form;
  const refuse = (...more: Refusal[]): FormReply => form.refuse(...refusals, ...more);
  return { ...form, ok: false, reply: refuse(), refuse };
}

/** Sends back a form that has no fields of its own to check. */
export function refuseForm(args: RouteArgs, fields: FormData, ...refusals: Refusal[]): FormReply {
  return parseForm(args, fields, z.object({})).refuse(...refusals);
}

/** Our forms are flat. Conform would build nested values and obey instructions from any other kind of name. */
export function plainFields(fields: FormData): FormData {
  const plain = new FormData();
  for (const [name, value] of fields) {
    if (/^[a-z][\w-]*$/i.test(name) && !(name in Object.prototype)) plain.append(name, value);
  }
  return plain;
}

export function refusalMessage(args: RouteArgs, refusal: Refusal): string {
  return describeRefusal(translator(args), localized(args, refusal));
}

/** Why a shopper is back on an earlier page. After a refused Place order, it also says that nothing was ordered. */
export function describeSetback(args: RouteArgs, result: Result<unknown> | undefined): string | undefined {
  if (!result || result.ok) return undefined;
  const why = refusalMessage(args, result);
  return queryOf(args).has("notOrdered") ? `${translator(args)("problems.notOrdered")} ${why}` : why;
}

/** For a refusal that has no form to return to, where the next page shows how things stand. */
export function toastRefusal(args: RouteArgs, refusal: Refusal): void {
  showToast(args, refusalMessage(args, refusal), "error");
}

export function statusOf({ code, field }: Refusal): number {
  if (code === "tooManyTries" || code === "codesPaused" || code === "signInBusy") return 429;
  if (code === "storageFailed") return 507;
  if (code.endsWith("TooLarge")) return 413;
  return field ? 400 : 409;
}
