import { db } from "~/.server/platform/db/database";
import { type PasswordCheck, tryPassword } from "../passwords/attempts.server";
import { consumeRateLimit } from "../rate-limits/rate-limits.server";
import { ok, type Result } from "../shared/result";
import type { Credentials } from "./schemas";
import { type SignedIn, startSession } from "./tokens.server";

/** Returns the id of the customer with these credentials. */
export function checkPassword({ phone, password }: Credentials, clientAddress: string): Promise<PasswordCheck> {
  return tryPassword({ login: phone, password, clientAddress, lane: "shoppers" }, () =>
    db().selectFrom("customers").select(["id", "passwordHash"]).where("phone", "=", phone).executeTakeFirst(),
  );
}

export async function signIn(
  credentials: Credentials,
  clientAddress: string,
): Promise<Result<SignedIn, "wrongCredentials" | "tooManyTries" | "signInBusy">> {
  const allowed = await consumeRateLimit("signInPerAddress", clientAddress);
  if (!allowed.ok) return allowed;
  const checked = await checkPassword(credentials, clientAddress);
  return checked.ok ? ok(await startSession(checked.value)) : checked;
}
