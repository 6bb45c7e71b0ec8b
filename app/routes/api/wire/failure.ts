import { z } from "zod";
import { problem } from "~/domain/shared/fields";
import { type ProblemCode, type Refusal, type Result, refuse } from "~/domain/shared/result";

/** Ends a call. A field is a dotted path, in the domain's names or the wire's. */
export class Refused extends Error {
  readonly refusals: [Refusal, ...Refusal[]];

  constructor(first: Refusal, ...others: Refusal[]) {
    super(first.code);
    this.refusals = [first, ...others];
  }
}

/** Where a refusal is not here, it is a 422 when it blames a field and a 409 when it does not. */
const STATUSES: Partial<Record<ProblemCode, number>> = {
  bodyUnreadable: 400,
  unauthenticated: 401,
  credentialsIncorrect: 401,
  otherCustomer: 403,
  notFound: 404,
  unknownCall: 404,
  sortUnknown: 404,
  lineGone: 404,
  methodNotAllowed: 405,
  soldOut: 409,
  notEnoughStock: 409,
  slotClosed: 409,
  slotFull: 409,
  slotTooLate: 409,
  couponNotStarted: 409,
  couponExpired: 409,
  couponUsedUp: 409,
  couponAlreadyUsed: 409,
  couponBelowMinimum: 409,
  bodyTooLarge: 413,
  pictureTooLarge: 413,
  videoTooLarge: 413,
  rangePastEnd: 416,
  tooManyTries: 429,
  signInBusy: 429,
  fault: 500,
  unavailable: 503,
  storageFailed: 503,
};

export function statusOf({ code, field }: Refusal): number {
  return STATUSES[code] ?? (field ? 422 : 409);
}

export function raise(code: ProblemCode, field?: string): never {
  throw new Refused(refuse(code, { field }));
}

export function accepted<Value>(result: Result<Value>): Value {
  if (result.ok) return result.value;
  throw new Refused(result);
}

export function found<Value>(value: Value | undefined): Value {
  return value ?? raise("notFound");
}

export function withId<Entry extends { id: number }>(id: number, entries: Entry[]): Entry {
  return found(entries.find((entry) => entry.id === id));
}

/** Reads the input, or refuses every field that is wrong. */
export function checked<Value>(schema: z.core.$ZodType<Value>, input: unknown): Value {
  const parsed = z.safeParse(schema, input, { error: () => problem("invalidValue"), reportInput: true });
  if (parsed.success) return parsed.data;
  const [first = refuse("invalidValue"), ...others] = parsed.error.issues.map(toRefusal);
  throw new Refused(first, ...others);
}

function toRefusal(issue: z.core.$ZodIssue): Refusal {
  // A form posts only text, so the shared fields call any other value missing. JSON can get the type wrong.
  const isMistyped = issue.code === "invalid_type" && issue.expected !== "array" && issue.input !== undefined;
  return refuse(isMistyped ? "wrongType" : (issue.message as ProblemCode), {
    field: issue.path.join("."),
    details: "params" in issue ? issue.params : undefined,
  });
}
