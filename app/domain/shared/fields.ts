import * as z from "zod/mini";
import { parseId } from "./ids";
import { type Halalas, parseRiyals } from "./money";
import { isMobile, parsePhone } from "./phone";
import type { ProblemCode } from "./result";
import { cleanLine, cleanParagraphs, toLatinDigits } from "./text";

// Forms use zod's small edition, since their schemas are sent to phones.
// Zod would otherwise probe `new Function`, which the Content Security Policy reports as a violation.
z.config({ jitless: true });

/** Schemas report codes, not sentences, so that one schema serves both languages. */
export const problem = (code: ProblemCode): string => code;

/** A form as it is typed and posted. */
export type FormValues = Record<string, string | string[] | undefined>;

export type Field<Value> = z.ZodMiniType<Value, string>;
export type OptionalField<Value> = z.ZodMiniOptional<Field<Value | undefined>>;

/** Turns text that is not blank into a value, or says what is wrong with it. */
export type Reader<Value> = (text: string) => { value: Value } | { problem: ProblemCode; max?: number };

/** The schema, with what it reads turned into something else. */
export function converted<Schema extends z.ZodMiniType, Value>(
  schema: Schema,
  convert: (value: z.output<Schema>, context: z.core.ParsePayload) => Value,
): z.ZodMiniPipe<Schema, z.ZodMiniTransform<Value, z.output<Schema>>> {
  return z.pipe(schema, z.transform(convert)) as z.ZodMiniPipe<Schema, z.ZodMiniTransform<Value, z.output<Schema>>>;
}

function apply<Value>(read: Reader<Value>, input: string, context: z.core.ParsePayload): Value {
  const reading = read(input);
  if ("value" in reading) return reading.value;
  context.issues.push({ code: "custom", input, message: reading.problem, params: { max: reading.max } });
  return z.NEVER;
}

export function required<Value>(read: Reader<Value>, whenMissing: ProblemCode): Field<Value> {
  const readPresent: Reader<Value> = (input) => (cleanLine(input) ? read(input) : { problem: whenMissing });
  return converted(z.string(whenMissing), (input, context) => apply(readPresent, input, context));
}

export function optional<Value>(read: Reader<Value>): OptionalField<Value> {
  return z.optional(
    converted(z.string(), (input, context) => (cleanLine(input) ? apply(read, input, context) : undefined)),
  );
}

/** A ticked box posts its value, and an empty one posts nothing. */
export const checkbox = converted(
  z.optional(z.string()),
  (value) => value !== undefined && !["", "0", "false"].includes(value),
);

/** Names a file field, so that it can carry an error. The file itself is checked by the server, by its content. */
export const upload: OptionalField<never> = z.optional(converted(z.string(), () => undefined));

function limited(clean: (input: string) => string, max: number): Reader<string> {
  return (input) => {
    const value = clean(input);
    return value.length > max ? { problem: "tooLong", max } : { value };
  };
}

export const line = (max: number): Reader<string> => limited(cleanLine, max);
export const paragraphs = (max: number): Reader<string> => limited(cleanParagraphs, max);

/** A building number or a code: one line, with Latin digits. */
export const reference = (max: number): Reader<string> => limited((input) => toLatinDigits(cleanLine(input)), max);

export function oneOf<const Choice extends string>(choices: readonly Choice[]): Reader<Choice> {
  return (input) => {
    const value = choices.find((choice) => choice === input);
    return value === undefined ? { problem: "invalidChoice" } : { value };
  };
}

export function wholeNumber(min: number, max: number, otherwise: ProblemCode): Reader<number> {
  return (input) => {
    const digits = toLatinDigits(cleanLine(input));
    const value = Number(digits);
    return /^\d+$/.test(digits) && value >= min && value <= max ? { value } : { problem: otherwise };
  };
}

export const count: Reader<number> = wholeNumber(0, 1_000_000, "countInvalid");

export const amount: Reader<Halalas> = (input) => {
  const value = parseRiyals(input);
  return value === undefined ? { problem: "priceInvalid" } : { value };
};

export const id: Reader<number> = (input) => {
  const value = parseId(input);
  return value === undefined ? { problem: "invalidChoice" } : { value };
};

export const phone: Reader<string> = parsePhone;

export const mobile: Reader<string> = (input) => {
  const reading = parsePhone(input);
  return "value" in reading && !isMobile(reading.value) ? { problem: "mobileInvalid" } : reading;
};

export const email: Reader<string> = (input) => {
  const value = toLatinDigits(cleanLine(input)).toLowerCase();
  return value.length <= 254 && z.regexes.email.test(value) ? { value } : { problem: "emailInvalid" };
};

export const personName: Field<string> = required(line(100), "nameRequired");

const LONGEST_LINK = 1000;

/** Only http and https links are taken. One typed with no scheme is taken as https. */
export const webLink: Reader<string> = (input) => {
  const typed = cleanLine(input);
  const link = /^[a-z][a-z\d+-]*:/i.test(typed) ? typed : `https://${typed}`;
  if (link.length > LONGEST_LINK) return { problem: "tooLong", max: LONGEST_LINK };
  const isWeb = /^https?:\/\/[^\s/@.]+\.[^\s/@]+(\/\S*)?$/i.test(link) && z.url().safeParse(link).success;
  return isWeb ? { value: link } : { problem: "linkInvalid" };
};
