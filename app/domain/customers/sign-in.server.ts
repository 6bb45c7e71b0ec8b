import pLimit from "p-limit";
import { db } from "~/.server/db/database";
import { clearTries, countTry, refundTry } from "../rate-limits/rate-limits.server";
import { ok, type Result, refuse } from "../result";
import { passwordMatches } from "./passwords.server";
import type { Credentials } from "./schemas";
import { type SignedIn, startSession } from "./tokens.server";

type PasswordCheck = Result<number, "wrongCredentials" | "tooManyTries">;

// A try is counted before it is checked, so guesses sent together cannot outrun the limit. Taking turns keeps
// honest sign-ins sent together from tripping it, and bounds the memory that hashing takes.
const checks = pLimit(2);

/** Returns the id of the customer with these credentials. Every use of a password comes through here. */
export function checkPassword({ phone, password }: Credentials, clientAddress: string): Promise<PasswordCheck> {
  return checks(async (): Promise<PasswordCheck> => {
    const fromHere = await countTry("passwordPerAccountAndAddress", phone, clientAddress);
    if (!fromHere.ok) return fromHere;
    const fromAnywhere = await countTry("passwordPerAccount", phone);
    if (!fromAnywhere.ok) return fromAnywhere;

    const account = await db()
      .selectFrom("customers")
      .select(["id", "passwordHash"])
      .where("phone", "=", phone)
      .executeTakeFirst();
    const matches = await passwordMatches(password, account?.passwordHash);
    if (!account || !matches) return refuse("wrongCredentials", { field: "password" });

    await clearTries("passwordPerAccountAndAddress", phone, clientAddress);
    await refundTry("passwordPerAccount", phone);
    return ok(account.id);
  });
}

export async function signIn(
  credentials: Credentials,
  clientAddress: string,
): Promise<Result<SignedIn, "wrongCredentials" | "tooManyTries">> {
  const allowed = await countTry("signInPerAddress", clientAddress);
  if (!allowed.ok) return allowed;
  const checked = await checkPassword(credentials, clientAddress);
  return checked.ok ? ok(await startSession(checked.value)) : checked;
}
