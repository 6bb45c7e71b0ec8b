import { db, transaction } from "~/.server/platform/db/database";
import { instant } from "~/.server/platform/db/values";
import { hashPassword } from "../passwords/hash.server";
import { ok, type Result, refuse } from "../shared/result";
import { fingerprint } from "../shared/secrets.server";
import { MINUTES_PER_DAY } from "../shared/time";
import { issueStaffToken } from "./sessions.server";
import { hasOwner, insertStaff, refuseTakenEmail } from "./staff.server";

/** There is no default password. Until the shop has an owner, each start makes a link that lasts a day. */
export async function newSetUpToken(): Promise<string | undefined> {
  return (await hasOwner()) ? undefined : issueStaffToken(null, MINUTES_PER_DAY);
}

export async function opensSetUp(token: string): Promise<boolean> {
  const link = await db()
    .selectFrom("staffTokens")
    .select("hash")
    .where("hash", "=", fingerprint(token))
    .where("staffId", "is", null)
    .where("expiresAt", ">", instant())
    .executeTakeFirst();
  return link !== undefined && !(await hasOwner());
}

/** Makes the owner, and returns their session's token. */
export async function setUpOwner(
  token: string,
  { name, email, password }: { name: string; email: string; password: string },
): Promise<Result<string>> {
  const passwordHash = await hashPassword(password);
  return transaction(async (): Promise<Result<string>> => {
    if (!(await opensSetUp(token))) return refuse("notFound");
    // Spending every link at once leaves none for a rival who holds another.
    const spent = await db().deleteFrom("staffTokens").where("staffId", "is", null).returning("hash").execute();
    if (!spent.some(({ hash }) => hash === fingerprint(token))) return refuse("notFound");
    return ok(await issueStaffToken(await insertStaff({ name, email, role: "owner" }, passwordHash)));
  }).catch(refuseTakenEmail);
}
