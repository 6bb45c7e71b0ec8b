import type texts from "~/i18n/en/all";
import type { Bilingual } from "~/i18n/locale";

/** Everything that can be refused has a message in both languages, named by its code. */
export type ProblemCode = keyof typeof texts.problems;

export interface Refusal<Code extends ProblemCode = ProblemCode> {
  ok: false;
  code: Code;
  /** The input at fault, when there is one. */
  field?: string;
  /** Values for the message. `amount` is in halalas. */
  details?: {
    product?: Bilingual;
    amount?: number;
    available?: number;
    minutes?: number;
    max?: number;
    other?: string;
    /** How many orders, or units. */
    howMany?: number;
  };
  /** More that is wrong with the same request. */
  also?: Refusal[];
  /** Hidden fields that the form takes on, so that sending it again means "yes, I have seen that". */
  resend?: Record<string, string>;
}

/** What a rule returns: its value, or an expected refusal. Faults are thrown. */
export type Result<Value = undefined, Code extends ProblemCode = ProblemCode> =
  { ok: true; value: Value } | Refusal<Code>;

export const done: Result<undefined, never> = { ok: true, value: undefined };

export function ok<Value>(value: Value): Result<Value, never> {
  return { ok: true, value };
}

export function refuse<Code extends ProblemCode>(code: Code, extras: Omit<Refusal, "ok" | "code"> = {}): Refusal<Code> {
  return { ok: false, code, ...extras };
}

/** One refusal that carries the rest, or `done` when there is none. */
export function refuseAll([first, ...also]: Refusal[]): Result {
  return first ? { ...first, also } : done;
}

/** One refusal that carries all of these, with all that they carry. */
export function refuseEach(refusals: Refusal[]): Refusal {
  const [first = refuse("invalidChoice"), ...also] = refusals.flatMap(({ also: more = [], ...own }) => [own, ...more]);
  return { ...first, also };
}
