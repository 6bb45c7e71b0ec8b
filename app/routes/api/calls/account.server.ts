import { z } from "zod";
import { clientAddress } from "~/.server/web/connection";
import { localeOf } from "~/.server/web/i18n";
import { GENDERS } from "~/domain/customers/customer";
import { updateProfileAndAvatar } from "~/domain/customers/profile.server";
import { register } from "~/domain/customers/register.server";
import { requestCode } from "~/domain/customers/request-reset.server";
import {
  profileSchema,
  registrationSchema,
  resetCodeRequestSchema,
  signInCodeSchema,
  signInSchema,
} from "~/domain/customers/schemas";
import { signIn } from "~/domain/customers/sign-in.server";
import { signInByCode } from "~/domain/customers/sign-in-code.server";
import { customerOfToken, revokeToken } from "~/domain/customers/tokens.server";
import { channelStates } from "~/domain/messages/channels.server";
import { passwordsMatch } from "~/domain/passwords/fields";
import { LIMITS, MEGABYTE } from "~/domain/shared/limits";
import { nationalDigits } from "~/domain/shared/phone";
import { deleteAccount } from "~/domain/workflows/account/delete-account.server";
import { NOTHING } from "../shapes/common";
import { presentUser, userShape } from "../shapes/user";
import { privateCall, publicCall } from "../wire/endpoint";
import { accepted, raise } from "../wire/failure";
import { choice, file, ignored, text, uploadIn } from "../wire/fields";

const SIGNED_IN = z.object({
  data: userShape,
  user: userShape,
  token: z.string().describe("Send it as `Authorization: Bearer …`. It lasts 30 days."),
});

async function signedIn(origin: string, token: string): Promise<z.input<typeof SIGNED_IN>> {
  const user = presentUser(origin, (await customerOfToken(token)) ?? raise("unauthenticated"));
  return { data: user, user, token };
}

const BIRTH_DATE = "`1990-03-25` or `03/25/1990`.";
const NEW_PASSWORD = { format: "password", minLength: LIMITS.shortestPassword, maxLength: LIMITS.longestPassword };

const identity = {
  name: text(profileSchema.shape.name, "The customer's full name."),
  email: text(registrationSchema.shape.email, "Unique, whatever its letter case.", { format: "email" }),
  phone: text(profileSchema.shape.phone, "A Saudi number, with or without +966."),
};

const mobile = text(resetCodeRequestSchema.shape.phone, "A Saudi mobile, with or without +966.");

export const accountCalls = {
  register: publicCall({
    method: "POST",
    path: "/register",
    summary: "Open an account, and log in",
    body: z
      .object({
        ...identity,
        date_of_birth: text(registrationSchema.shape.dateOfBirth, BIRTH_DATE),
        gender: choice(registrationSchema.shape.gender, GENDERS, "The customer's gender."),
        password: text(registrationSchema.shape.password, "Taken exactly as typed.", NEW_PASSWORD),
        confirmPassword: text(registrationSchema.shape.confirmPassword, "The password again.", { format: "password" }),
        firebaseToken: ignored("string", "Ignored."),
      })
      .check(passwordsMatch),
    answer: SIGNED_IN,
    message: "registered",
    refusals: [429],
    async handle({ args, origin, body }) {
      const registered = await register({ ...body, dateOfBirth: body.date_of_birth }, clientAddress(args));
      return signedIn(origin, accepted(registered).token);
    },
  }),

  login: publicCall({
    method: "POST",
    path: "/login",
    summary: "Log in",
    body: z.object({
      phone: identity.phone,
      password: text(signInSchema.shape.password, "The account's password.", { format: "password" }),
    }),
    answer: SIGNED_IN,
    message: "signedIn",
    refusals: [401, 429],
    async handle({ args, origin, body }) {
      const session = await signIn(body, clientAddress(args));
      // Apps recognise a wrong login by its sentence, which is not the one that the pages show.
      if (!session.ok && session.code === "wrongCredentials") raise("credentialsIncorrect", "password");
      return signedIn(origin, accepted(session).token);
    },
  }),

  requestLoginCode: publicCall({
    method: "POST",
    path: "/login/code",
    summary: "Text a six-digit code to a mobile",
    description:
      "The answer is the same whether or not the number has an account. A shop that sends no SMS answers 409.",
    body: z.object({ phone: mobile }),
    answer: NOTHING,
    message: "codeSent",
    refusals: [409, 429],
    async handle({ args, body }) {
      if (channelStates().sms === "off") raise("codesOff");
      accepted(
        await requestCode("signInCode", body.phone, { locale: localeOf(args), clientAddress: clientAddress(args) }),
      );
      return { data: null };
    },
  }),

  verifyLoginCode: publicCall({
    method: "POST",
    path: "/login/verify",
    summary: "Log in with that code, opening an account if the number has none",
    body: z.object({
      phone: mobile,
      code: text(signInCodeSchema.shape.code, "It works once, for 10 minutes and 5 tries."),
      name: text(signInCodeSchema.shape.name, "For a new account, which is otherwise named by its number."),
    }),
    answer: SIGNED_IN,
    message: "verified",
    refusals: [429],
    async handle({ args, origin, body }) {
      const session = await signInByCode({ ...body, usualName: `0${nationalDigits(body.phone)}` }, clientAddress(args));
      return signedIn(origin, accepted(session).token);
    },
  }),

  logout: privateCall({
    method: "POST",
    path: "/logout",
    summary: "End this token",
    answer: NOTHING,
    message: "signedOut",
    async handle({ token }) {
      await revokeToken(token);
      return { data: null };
    },
  }),

  getProfile: privateCall({
    method: "GET",
    path: "/user-profile",
    summary: "The customer's profile",
    answer: z.object({ data: userShape }),
    handle: async ({ origin, customer }) => ({ data: presentUser(origin, customer) }),
  }),

  updateProfile: privateCall({
    method: "POST",
    path: "/update-profile",
    summary: "Change the profile",
    description: "`gender`, `date_of_birth` and `bio` stay as they are when left out, and are removed when empty.",
    body: z.object({
      ...identity,
      email: text(profileSchema.shape.email, "Required once the account has one.", { format: "email" }),
      gender: choice(profileSchema.shape.gender, GENDERS, "The customer's gender."),
      date_of_birth: text(profileSchema.shape.dateOfBirth, BIRTH_DATE),
      bio: text(profileSchema.shape.bio, "A few lines about the customer."),
      password: text(profileSchema.shape.password, "A new one, which ends every other token.", NEW_PASSWORD),
      image: file("A new avatar: JPEG, PNG or WebP."),
    }),
    files: { image: LIMITS.pictureMegabytes * MEGABYTE },
    names: { avatar: "image" },
    answer: SIGNED_IN,
    message: "profileUpdated",
    async handle({ origin, customer, token, body }) {
      const { gender, date_of_birth: dateOfBirth, bio } = { ...presentUser(origin, customer), ...body };
      const change = {
        ...body,
        gender: gender ?? undefined,
        dateOfBirth: dateOfBirth ?? undefined,
        bio: bio ?? undefined,
      };
      const session = { customer, token };
      const avatar = uploadIn(body.image);
      accepted(await updateProfileAndAvatar(session, change, avatar));
      return signedIn(origin, token);
    },
  }),

  deleteAccount: privateCall({
    method: "DELETE",
    path: "/delete-account",
    summary: "Erase the customer's personal data, and end all their tokens",
    answer: NOTHING,
    message: "accountDeleted",
    async handle({ customer }) {
      await deleteAccount(customer);
      return { data: null };
    },
  }),
};
