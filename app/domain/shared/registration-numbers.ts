import type { Reader } from "./fields";
import type { ProblemCode } from "./result";
import { cleanLine, toLatinDigits } from "./text";

export const compactCode = (input: string): string =>
  toLatinDigits(cleanLine(input)).replace(/[\s-]/g, "").toUpperCase();

export const shaped =
  (pattern: RegExp, problem: ProblemCode): Reader<string> =>
  (input) =>
    pattern.test(compactCode(input)) ? { value: compactCode(input) } : { problem };

export const vatNumber = shaped(/^3\d{13}3$/, "vatNumberInvalid");
export const commercialRegistration = shaped(/^\d{10}$/, "registrationInvalid");
