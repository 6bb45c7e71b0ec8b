import { db, transaction } from "~/.server/platform/db/database";
import { instant } from "~/.server/platform/db/values";
import { isCrowded } from "~/domain/passwords/attempts.server";
import { refuse } from "~/domain/shared/result";
import { hashPassword } from "../passwords/hash.server";
import { consumeRateLimit } from "../rate-limits/rate-limits.server";
import { ok, type Result } from "../shared/result";
import type { Registration } from "./schemas";
import { type SignedIn, startSession } from "./tokens.server";
import { type IdentityProblem, refuseTakenIdentity } from "./unique-identity.server";

export async function register(
  { name, email, phone, dateOfBirth, gender, password }: Registration,
  clientAddress: string,
): Promise<Result<SignedIn, IdentityProblem | "tooManyTries" | "signInBusy">> {
  const allowed = await consumeRateLimit("registrationPerAddress", clientAddress);
  if (!allowed.ok) return allowed;

  if (isCrowded("shoppers")) return refuse("signInBusy");
  const passwordHash = await hashPassword(password);
  return transaction(async () => {
    const { id } = await db()
      .insertInto("customers")
      .values({ name, email, phone, dateOfBirth, gender, passwordHash, createdAt: instant() })
      .returning("id")
      .executeTakeFirstOrThrow();
    return ok(await startSession(id));
  }).catch(refuseTakenIdentity);
}
