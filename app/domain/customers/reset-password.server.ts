import { db, transaction } from "~/.server/platform/db/database";
import { instant } from "~/.server/platform/db/values";
import { resetPasswordAttempts } from "../passwords/attempts.server";
import { hashPassword } from "../passwords/hash.server";
import { ok, type Result, refuse } from "../shared/result";
import { fingerprint } from "../shared/secrets.server";
import { lockCustomer } from "./lock.server";
import { unlinkGoogle } from "./profile.server";
import { closeResets, tryCode } from "./request-reset.server";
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
  const tried = await tryCode({ ticketHash: fingerprint(ticket) }, code);
  if (!tried.ok) return tried;
  const { id, customerId } = tried.value;
  if (customerId === null) return refuse("resetCodeWrong", { field: "code" });
  const completed = await complete({ id, customerId }, password, { isEmailDoubted: 1, isPhoneProved: 1 });
  return completed.ok ? completed : refuse("resetCodeSpent", { field: "code" });
}

/** Sets the password and shuts every other way in, since someone else may have had the account. */
async function complete(
  { id, customerId }: OpenReset,
  password: string,
  proof?: { isEmailDoubted: 1; isPhoneProved: 1 },
): Promise<Result<SignedIn, "notFound">> {
  const passwordHash = await hashPassword(password);
  return transaction(async () => {
    await lockCustomer(customerId);
    const { phone } = await db()
      .updateTable("customers")
      .set({ passwordHash, ...proof })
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
