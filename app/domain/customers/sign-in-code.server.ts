import { db, transaction } from "~/.server/platform/db/database";
import { instant } from "~/.server/platform/db/values";
import { consumeRateLimit } from "~/domain/rate-limits/rate-limits.server";
import type { Result } from "~/domain/shared/result";
import { ok, refuse } from "~/domain/shared/result";
import { fingerprint } from "~/domain/shared/secrets.server";
import { setConsent } from "./consents.server";
import { lockCustomer } from "./lock.server";
import { unlinkGoogle } from "./profile.server";
import { closeResets, tryCode } from "./request-reset.server";
import type { SignedIn } from "./tokens.server";
import { revokeOtherTokens, startSession } from "./tokens.server";

export interface CodeSignIn extends SignedIn {
  /** `secured`: the account's password or Google sign-in has just ended. */
  outcome: "registered" | "returned" | "secured";
}

interface Attempt {
  phone: string;
  code: string;
  /** For a number that has no account. Without it such a number is refused, and its code stays good. */
  name?: string;
  /** Stands in for it, where a new account must not be refused. */
  usualName?: string;
  /** The customer whom the request is signed in as already, if any. */
  signedInAs?: number;
}

/** The number that a code's page is about, until its code has expired. */
export async function phoneOfTicket(ticket: string): Promise<string | undefined> {
  const request = db().selectFrom("passwordResets").select("phone").where("ticketHash", "=", fingerprint(ticket));
  return (await request.where("expiresAt", ">", instant()).executeTakeFirst())?.phone ?? undefined;
}

/** Any of a number's open codes will do, since texts can arrive out of order. Using one ends them all. */
export async function signInByCode(
  { phone, code, name, usualName, signedInAs }: Attempt,
  clientAddress: string,
): Promise<Result<CodeSignIn>> {
  const allowed = await consumeRateLimit("signInPerAddress", clientAddress);
  if (!allowed.ok) return allowed;
  const tried = await tryCode({ phone }, code);
  if (!tried.ok) return tried;

  const signedIn = await transaction(async (): Promise<Result<CodeSignIn>> => {
    const spent = await db().deleteFrom("passwordResets").where("phone", "=", phone).returning("id").execute();
    if (!spent.some(({ id }) => id === tried.value.id)) return refuse("resetCodeSpent", { field: "code" });
    // Someone may be registering the same number with a password at this moment.
    const newName = name ?? usualName;
    const added =
      newName &&
      (await db()
        .insertInto("customers")
        .values({ name: newName, phone, isPhoneProved: 1, createdAt: instant() })
        .onConflict((conflict) => conflict.column("phone").doNothing())
        .returning("id")
        .executeTakeFirst());
    if (added) return ok({ ...(await startSession(added.id)), outcome: "registered" });

    const account = await db()
      .selectFrom("customers")
      .select(["id", "isPhoneProved", "email"])
      .where("phone", "=", phone)
      .executeTakeFirst();
    if (!account) return refuse("nameForNewAccount", { field: "name" });
    await lockCustomer(account.id);
    const session = await startSession(account.id);
    await db().updateTable("customers").set({ isPhoneProved: 1 }).where("id", "=", account.id).execute();
    const isFirstProof = !account.isPhoneProved && signedInAs !== account.id;
    if (isFirstProof) await endOtherWaysIn(session);
    // Whoever gives a name is here for the first time, so the one on the account is not theirs.
    if (isFirstProof && name) await db().updateTable("customers").set({ name }).where("id", "=", account.id).execute();
    // One that staff opened for a phone order has no email, and had no other way in.
    return ok({ ...session, outcome: isFirstProof && account.email !== null ? "secured" : "returned" });
  });

  if (!signedIn.ok && signedIn.code === "nameForNewAccount")
    await transaction(() =>
      db()
        .updateTable("passwordResets")
        .set((row) => ({ tries: row("tries", "-", 1) }))
        .where("id", "=", tried.value.id)
        .execute(),
    );
  return signedIn;
}

/** Whoever opened the account may have used someone else's number, and this is its real holder. */
async function endOtherWaysIn({ customerId, token }: SignedIn): Promise<void> {
  await db()
    .updateTable("customers")
    .set({ passwordHash: null, isEmailDoubted: 1 })
    .where("id", "=", customerId)
    .execute();
  await unlinkGoogle(customerId);
  await setConsent(customerId, "reminders", false, "phoneProved");
  await closeResets(customerId);
  await revokeOtherTokens(customerId, token);
}

export async function isPhoneProved(customerId: number): Promise<boolean> {
  return (
    (await db().selectFrom("customers").select("isPhoneProved").where("id", "=", customerId).executeTakeFirst())
      ?.isPhoneProved === 1
  );
}
