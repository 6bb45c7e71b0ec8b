import * as z from "zod/mini";
import { line, problem } from "~/domain/shared/fields";
import { anyPassword, newPassword, passwordsMatch, typedTwice } from "../passwords/fields";
import {
  checkbox,
  email,
  type Field,
  mobile,
  type OptionalField,
  oneOf,
  optional,
  paragraphs,
  personName,
  phone,
  type Reader,
  required,
  upload,
} from "../shared/fields";
import { LIMITS } from "../shared/limits";
import { parseDay } from "../shared/parse-day";
import { cleanLine, toLatinDigits } from "../shared/text";
import { type Day, dayOf } from "../shared/time";
import { GENDERS } from "./customer";
import { RESET } from "./password-reset";

const birthDate: Reader<Day> = (input) => {
  const reading = parseDay(input);
  if (!("value" in reading)) return reading;
  if (reading.value > dayOf(new Date())) return { problem: "birthDateInFuture" };
  return reading.value < "1900" ? { problem: "birthDateTooEarly" } : reading;
};

const customerPassword = newPassword(LIMITS.shortestPassword, "passwordTooShort");

const resetCode: Reader<string> = (input) => {
  const value = toLatinDigits(cleanLine(input)).replace(/[ -]/g, "");
  const isCode = /^\d+$/.test(value) && value.length === RESET.codeDigits;
  return isCode ? { value } : { problem: "resetCodeInvalid", max: RESET.codeDigits };
};

const identity = {
  name: personName,
  email: required(email, "emailRequired"),
  phone: required(phone, "phoneRequired"),
};

const passwordTwice = typedTwice(customerPassword);

export const signInSchema = z.object({
  phone: identity.phone,
  password: required(anyPassword, "passwordRequired"),
});

export const registrationSchema = z
  .object({
    ...identity,
    dateOfBirth: required(birthDate, "birthDateRequired"),
    gender: required(oneOf(GENDERS), "genderRequired"),
    ...passwordTwice,
  })
  .check(passwordsMatch);

/** Only an account that has no email may leave it out, which `updateProfile` sees to. */
export const profileSchema = z
  .object({
    ...identity,
    email: optional(email),
    dateOfBirth: optional(birthDate),
    gender: optional(oneOf(GENDERS)),
    bio: optional(paragraphs(500)),
    password: optional(customerPassword),
    /** The page always posts it, if only empty. A program may leave it out. */
    confirmPassword: z.optional(z.string()),
    currentPassword: optional(anyPassword),
    avatar: upload,
    removeAvatar: checkbox,
  })
  .check(
    z.refine(({ password = "", confirmPassword = password }) => password === confirmPassword, {
      path: ["confirmPassword"],
      error: problem("passwordsDiffer"),
    }),
  );

export const newPasswordSchema = z.object(passwordTwice).check(passwordsMatch);

/** An account that has no password is not asked for one. */
type CurrentPassword = Field<string> | OptionalField<string>;
const currentPassword = (hasPassword: boolean): CurrentPassword =>
  hasPassword ? required(anyPassword, "currentPasswordRequired") : optional(anyPassword);

export function passwordChangeSchema(
  hasPassword: boolean,
): z.ZodMiniObject<typeof passwordTwice & { currentPassword: CurrentPassword }> {
  return z.object({ currentPassword: currentPassword(hasPassword), ...passwordTwice }).check(passwordsMatch);
}

/** With no password to type, a ticked box keeps one stray press from deleting the account. */
export function accountDeletionSchema(
  hasPassword: boolean,
): z.ZodMiniObject<{ currentPassword: CurrentPassword; understood: Field<string> | OptionalField<string> }> {
  const ticked = oneOf(["on"]);
  return z.object({
    currentPassword: currentPassword(hasPassword),
    understood: hasPassword ? optional(ticked) : required(ticked, "deletionUnconfirmed"),
  });
}

export const resetCodeRequestSchema = z.object({ phone: required(mobile, "phoneRequired") });
export const signInCodeSchema = z.object({ code: required(resetCode, "resetCodeRequired"), name: optional(line(100)) });
export const resetLinkRequestSchema = z.object({ email: identity.email });
export const resetByCodeSchema = z
  .object({ code: required(resetCode, "resetCodeRequired"), ...passwordTwice })
  .check(passwordsMatch);

export const googleRegistrationSchema = z.object({ name: identity.name, phone: identity.phone });
export const googleLinkSchema = z.object({ password: signInSchema.shape.password });

export type Credentials = z.output<typeof signInSchema>;
export type Registration = Omit<z.output<typeof registrationSchema>, "confirmPassword">;
export type ProfileChange = Omit<
  z.output<typeof profileSchema>,
  "confirmPassword" | "currentPassword" | "avatar" | "removeAvatar"
>;
