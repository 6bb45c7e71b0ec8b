import * as z from "zod/mini";
import { anyPassword, newPassword, passwordsMatch, typedTwice } from "../passwords/fields";
import { email, personName, required } from "../shared/fields";
import { LIMITS } from "../shared/limits";

/** Longer than a shopper's, since it opens every customer's orders. */
export const staffPassword = newPassword(LIMITS.shortestStaffPassword, "staffPasswordTooShort");
const passwordTwice = typedTwice(staffPassword);

export const staffSignInSchema = z.object({
  email: required(email, "emailRequired"),
  password: required(anyPassword, "passwordRequired"),
});

export const firstOwnerSchema = z
  .object({ name: personName, email: required(email, "emailRequired"), ...passwordTwice })
  .check(passwordsMatch);

export const staffPasswordSchema = z
  .object({ currentPassword: required(anyPassword, "currentPasswordRequired"), ...passwordTwice })
  .check(passwordsMatch);
