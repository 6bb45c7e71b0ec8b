import * as z from "zod/mini";
import { type Field, problem, type Reader, required } from "../shared/fields";
import { LIMITS } from "../shared/limits";
import type { ProblemCode } from "../shared/result";

// Shared by customers and staff. Passwords are taken exactly as typed, spaces included.

export const anyPassword: Reader<string> = (value) => ({ value });

export function newPassword(shortest: number, whenShorter: ProblemCode): Reader<string> {
  return (value) => {
    if (value.length < shortest) return { problem: whenShorter };
    return value.length > LIMITS.longestPassword ? { problem: "tooLong", max: LIMITS.longestPassword } : { value };
  };
}

/** The schema that holds these must also check `passwordsMatch`. */
export function typedTwice(password: Reader<string>): Record<"password" | "confirmPassword", Field<string>> {
  return {
    password: required(password, "passwordRequired"),
    confirmPassword: required(anyPassword, "confirmPasswordRequired"),
  };
}

export const passwordsMatch = z.refine<{ password: string; confirmPassword: string }>(
  ({ password, confirmPassword }) => password === confirmPassword,
  {
    path: ["confirmPassword"],
    error: problem("passwordsDiffer"),
    // Reported beside other fields' errors, not after they are mended.
    when: ({ issues }) => !issues.some(({ path }) => path?.[0] === "password" || path?.[0] === "confirmPassword"),
  },
);
