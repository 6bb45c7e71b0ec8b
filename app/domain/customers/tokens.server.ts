import { db, transaction } from "~/.server/platform/db/database";
import { instant } from "~/.server/platform/db/values";
import { fingerprint, newSecret } from "../shared/secrets.server";
import { MINUTES_PER_DAY } from "../shared/time";
import type { Customer } from "./customer";

export const TOKEN_LIFE_MINUTES = { session: 30 * MINUTES_PER_DAY, signInLink: MINUTES_PER_DAY } as const;

export async function issueToken(customerId: number, purpose: keyof typeof TOKEN_LIFE_MINUTES): Promise<string> {
  const token = newSecret();
  const row = { hash: fingerprint(token), customerId, purpose, expiresAt: instant(TOKEN_LIFE_MINUTES[purpose]) };
  await transaction(() => db().insertInto("tokens").values(row).execute());
  return token;
}

export interface SignedIn {
  customerId: number;
  token: string;
}

export async function startSession(customerId: number): Promise<SignedIn> {
  return { customerId, token: await issueToken(customerId, "session") };
}

export function customerOfToken(token: string): Promise<Customer | undefined> {
  return db()
    .selectFrom("tokens")
    .innerJoin("customers", "customers.id", "tokens.customerId")
    .select(["id", "name", "email", "phone", "dateOfBirth", "gender", "bio", "avatar", "preferredPayment"])
    .where("hash", "=", fingerprint(token))
    .where("purpose", "=", "session")
    .where("expiresAt", ">", instant())
    .where("deletedAt", "is", null)
    .$narrowType<{ phone: string }>()
    .executeTakeFirst();
}

/** Spends a one-time link, and signs its customer in. */
export function redeemSignInLink(link: string): Promise<SignedIn | undefined> {
  return transaction(async () => {
    const spent = await db()
      .deleteFrom("tokens")
      .where("hash", "=", fingerprint(link))
      .where("purpose", "=", "signInLink")
      .where("expiresAt", ">", instant())
      .returning("customerId")
      .executeTakeFirst();
    return spent && startSession(spent.customerId);
  });
}

export async function revokeToken(token: string): Promise<void> {
  await transaction(() => db().deleteFrom("tokens").where("hash", "=", fingerprint(token)).execute());
}

/** Signs the customer out everywhere but on the device that holds `keep`. */
export async function revokeOtherTokens(customerId: number, keep: string): Promise<void> {
  await db().deleteFrom("tokens").where("customerId", "=", customerId).where("hash", "!=", fingerprint(keep)).execute();
}

export async function sweepTokens(): Promise<void> {
  await transaction(() => db().deleteFrom("tokens").where("expiresAt", "<=", instant()).execute());
}
