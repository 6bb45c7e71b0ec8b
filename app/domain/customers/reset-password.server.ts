import { db, transaction } from "~/.server/platform/db/database";
import { instant } from "~/.server/platform/db/values";
import { resetPasswordAttempts } from "../passwords/attempts.server";
import { hashPassword } from "../passwords/hash.server";
import { ok, type Result, refuse } from "../shared/result";
import { fingerprint } from "../shared/secrets.server";
import { lockCustomer } from "./lock.server";
import { RESET } from "./password-reset";
import { unlinkGoogle } from "./profile.server";
import { closeResets, hashCode } from "./request-reset.server";
import { revokeOtherTokens, type SignedIn, startSession } from "./tokens.server";

interface OpenReset {
  id: number;
  customerId: number;
}

/** Looking spends nothing, so a mail scanner or a chat's preview cannot use a link up. */
export function findResetLink(token: string): Promise<OpenReset | undefined> {
  return db()
    .selectFrom("passwordResets")
    .select(["id", "customerId"])
    .where("linkHash", "=", fingerprint(token))
    .where("expiresAt", ">", instant())
    .$narrowType<{ customerId: number }>()
    .executeTakeFirst();
}

export async function resetByLink(token: string, password: string): Promise<Result<SignedIn, "notFound">> {
  const reset = await findResetLink(token);
  return reset ? complete(reset, password) : refuse("notFound");
}

export async function resetByCode(
  ticket: string,
  { code, password }: { code: string; password: string },
): Promise<Result<SignedIn, "resetCodeWrong" | "resetCodeSpent">> {
  // A try is counted before it is checked, so guesses sent together cannot outrun the limit.
  const reset = await transaction(() =>
    db()
      .updateTable("passwordResets")
      .set((row) => ({ tries: row("tries", "+", 1) }))
      .where("ticketHash", "=", fingerprint(ticket))
      .where("expiresAt", ">", instant())
      .where("tries", "<", RESET.codeTries)
      .returningAll()
      .executeTakeFirst(),
  );
  const spent = refuse("resetCodeSpent", { field: "code" });
  if (!reset) return spent;
  const { id, customerId, codeHash } = reset;
  if (hashCode(id, code) !== codeHash || customerId === null) return refuse("resetCodeWrong", { field: "code" });
  const completed = await complete({ id, customerId }, password, { isEmailDoubted: 1 });
  return completed.ok ? completed : spent;
}

/** Sets the password and shuts every other way in, since someone else may have had the account. */
async function complete(
  { id, customerId }: OpenReset,
  password: string,
  doubt?: { isEmailDoubted: 1 },
): Promise<Result<SignedIn, "notFound">> {
  const passwordHash = await hashPassword(password);
  return transaction(async () => {
    await lockCustomer(customerId);
    const { phone } = await db()
      .updateTable("customers")
      .set({ passwordHash, ...doubt })
      .where("id", "=", customerId)
      .returning("phone")
      .executeTakeFirstOrThrow();
    if (!(await closeResets(customerId)).includes(id) || phone === null) return refuse("notFound");

    await unlinkGoogle(customerId);
    await resetPasswordAttempts(phone);
    const session = await startSession(customerId);
    await revokeOtherTokens(customerId, session.token);
    return ok(session);
  });
}
