import { z } from "zod";
import { email, personName, problem, type Reader, required } from "../fields";
import { LIMITS } from "../limits";

/** Longer than a shopper's, since it opens every customer's orders. */
export const staffPassword: Reader<string> = (value) => {
  if (value.length < LIMITS.shortestStaffPassword) return { problem: "staffPasswordTooShort" };
  return value.length > LIMITS.longestPassword ? { problem: "tooLong", max: LIMITS.longestPassword } : { value };
};

const asTyped: Reader<string> = (value) => ({ value });

const passwordTwice = {
  password: required(staffPassword, "passwordRequired"),
  confirmPassword: required(asTyped, "confirmPasswordRequired"),
};

const passwordsMatch = z.refine<{ password: string; confirmPassword: string }>(
  ({ password, confirmPassword }) => password === confirmPassword,
  { path: ["confirmPassword"], error: problem("passwordsDiffer") },
);

export const staffSignInSchema = z.object({
  email: required(email, "emailRequired"),
  password: required(asTyped, "passwordRequired"),
});

export const firstOwnerSchema = z
  .object({ name: personName, email: required(email, "emailRequired"), ...passwordTwice })
  .check(passwordsMatch);

export const staffPasswordSchema = z
  .object({ currentPassword: required(asTyped, "currentPasswordRequired"), ...passwordTwice })
  .check(passwordsMatch);
