import { z } from "zod";
import {
  checkbox,
  email,
  oneOf,
  optional,
  paragraphs,
  personName,
  phone,
  problem,
  type Reader,
  required,
  upload,
} from "../fields";
import { LIMITS } from "../limits";
import { PAYMENT_METHODS } from "../payments/methods";
import { parseDay } from "../time/parse-day";
import { type Day, dayOf } from "../time/riyadh";
import { GENDERS } from "./customer";

const birthDate: Reader<Day> = (input) => {
  const reading = parseDay(input);
  if (!("value" in reading)) return reading;
  if (reading.value > dayOf(new Date())) return { problem: "birthDateInFuture" };
  return reading.value < "1900" ? { problem: "birthDateTooEarly" } : reading;
};

/** Passwords are taken exactly as typed, spaces included. */
const newPassword: Reader<string> = (value) => {
  if (value.length < LIMITS.shortestPassword) return { problem: "passwordTooShort" };
  return value.length > LIMITS.longestPassword ? { problem: "tooLong", max: LIMITS.longestPassword } : { value };
};
const anyPassword: Reader<string> = (value) => ({ value });

const identity = {
  name: personName,
  email: required(email, "emailRequired"),
  phone: required(phone, "phoneRequired"),
};

const passwordTwice = {
  password: required(newPassword, "passwordRequired"),
  confirmPassword: required(anyPassword, "confirmPasswordRequired"),
};

export const passwordsMatch = z.refine<{ password: string; confirmPassword: string }>(
  ({ password, confirmPassword }) => password === confirmPassword,
  {
    path: ["confirmPassword"],
    error: problem("passwordsDiffer"),
    // Reported beside other fields' errors, not after they are mended.
    when: ({ issues }) => !issues.some(({ path }) => String(path?.[0]) in passwordTwice),
  },
);

const currentPassword = required(anyPassword, "currentPasswordRequired");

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

export const profileSchema = z.object({
  ...identity,
  dateOfBirth: optional(birthDate),
  gender: optional(oneOf(GENDERS)),
  bio: optional(paragraphs(500)),
  password: optional(newPassword),
  currentPassword: optional(anyPassword),
  avatar: upload,
  removeAvatar: checkbox,
});

export const passwordChangeSchema = z.object({ currentPassword, ...passwordTwice }).check(passwordsMatch);

export const accountDeletionSchema = z.object({ currentPassword });

export const preferredPaymentSchema = z.object({
  paymentMethod: required(oneOf(PAYMENT_METHODS), "paymentMethodRequired"),
});

export type Credentials = z.output<typeof signInSchema>;
export type Registration = Omit<z.output<typeof registrationSchema>, "confirmPassword">;
export type ProfileChange = Omit<z.output<typeof profileSchema>, "currentPassword" | "avatar" | "removeAvatar">;
