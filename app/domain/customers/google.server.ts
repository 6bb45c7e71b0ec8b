import { z } from "zod";
import { type Challenge, finishAuthorization } from "~/.server/platform/adapters/google";
import { db, transaction } from "~/.server/platform/db/database";
import { instant } from "~/.server/platform/db/values";
import { consumeRateLimit } from "../rate-limits/rate-limits.server";
import { email, required } from "../shared/fields";
import { ok, type Result, refuse } from "../shared/result";
import { cleanLine } from "../shared/text";
import type { Credentials } from "./schemas";
import { signIn } from "./sign-in.server";
import { type SignedIn, startSession } from "./tokens.server";
import { type IdentityProblem, refuseTakenIdentity } from "./unique-identity.server";

export { beginAuthorization, hasGoogle } from "~/.server/platform/adapters/google";

/** `sub` is what names a Google account for good. Its email can change, or pass to someone else. */
export interface GoogleIdentity {
  sub: string;
  email: string;
  name: string;
}

const claimsSchema = z.object({
  sub: z.string(),
  email: required(email, "emailRequired"),
  email_verified: z.literal(true),
  name: z.string().transform(cleanLine).catch(""),
});

/** Who Google says has come back to `returnedTo`. */
export async function identify(
  returnedTo: URL,
  challenge: Challenge,
  clientAddress: string,
): Promise<Result<GoogleIdentity, "googleFailed" | "googleUnverified" | "tooManyTries">> {
  const allowed = await consumeRateLimit("signInPerAddress", clientAddress);
  if (!allowed.ok) return allowed;
  const claims = await finishAuthorization(returnedTo, challenge);
  if (!claims) return refuse("googleFailed");
  const { data } = claimsSchema.safeParse(claims);
  return data ? ok({ sub: data.sub, email: data.email, name: data.name }) : refuse("googleUnverified");
}

/** Undefined when this Google account is new to the shop. */
export async function signInWithGoogle({ sub }: GoogleIdentity): Promise<SignedIn | undefined> {
  const known = await db().selectFrom("googleAccounts").select("customerId").where("sub", "=", sub).executeTakeFirst();
  return known && startSession(known.customerId);
}

/** The login of the account that already has this identity's email, if one has. */
export async function phoneWithSameEmail(identity: GoogleIdentity): Promise<string | undefined> {
  const account = db().selectFrom("customers").select("phone").where("email", "=", identity.email);
  return (await account.executeTakeFirst())?.phone ?? undefined;
}

export async function registerWithGoogle(
  identity: GoogleIdentity,
  { name, phone }: { name: string; phone: string },
  clientAddress: string,
): Promise<Result<SignedIn, IdentityProblem | "tooManyTries">> {
  const allowed = await consumeRateLimit("registrationPerAddress", clientAddress);
  if (!allowed.ok) return allowed;
  const registered = await transaction(async () => {
    const { id } = await db()
      .insertInto("customers")
      .values({ name, email: identity.email, phone, createdAt: instant() })
      .returning("id")
      .executeTakeFirstOrThrow();
    await link(identity, id);
    return ok(await startSession(id));
  }).catch(refuseTakenIdentity);
  // A form that was sent twice clashes with its own first copy.
  const repeated = registered.ok ? undefined : await signInWithGoogle(identity);
  return repeated ? ok(repeated) : registered;
}

/** The shop never checked the account's email or phone, so a match proves nothing without the password. */
export async function linkGoogle(
  identity: GoogleIdentity,
  credentials: Credentials,
  clientAddress: string,
): Promise<Result<SignedIn>> {
  const signedIn = await signIn(credentials, clientAddress);
  if (signedIn.ok) await transaction(() => link(identity, signedIn.value.customerId));
  else if (signedIn.code === "wrongCredentials") return refuse("linkPasswordWrong", { field: "password" });
  return signedIn;
}

async function link({ sub, email }: GoogleIdentity, customerId: number): Promise<void> {
  await db()
    .insertInto("googleAccounts")
    .values({ sub, email, customerId })
    .onConflict((conflict) => conflict.column("sub").doUpdateSet({ customerId }))
    .execute();
}

export function googleAccountsOf(customerId: number): Promise<Omit<GoogleIdentity, "name">[]> {
  return db().selectFrom("googleAccounts").select(["sub", "email"]).where("customerId", "=", customerId).execute();
}
