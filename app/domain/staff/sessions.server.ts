import { db, transaction } from "~/.server/platform/db/database";
import { instant } from "~/.server/platform/db/values";
import { type PasswordCheck, tryPassword } from "../passwords/attempts.server";
import { consumeRateLimit } from "../rate-limits/rate-limits.server";
import { ok, type Result, refuse } from "../shared/result";
import { fingerprint, newSecret } from "../shared/secrets.server";
import { MINUTES_PER_DAY } from "../shared/time";
import type { StaffMember } from "./staff";
import { readBranchIds } from "./staff";

export const STAFF_SESSION_MINUTES = 14 * MINUTES_PER_DAY;

export async function issueStaffToken(staffId: number | null, minutes = STAFF_SESSION_MINUTES): Promise<string> {
  const token = newSecret();
  const row = { hash: fingerprint(token), staffId, expiresAt: instant(minutes) };
  await transaction(() => db().insertInto("staffTokens").values(row).execute());
  return token;
}

export function checkStaffPassword(email: string, password: string, clientAddress: string): Promise<PasswordCheck> {
  return tryPassword({ login: email, password, clientAddress, lane: "staff" }, () =>
    db()
      .selectFrom("staff")
      .select(["id", "passwordHash"])
      .where("email", "=", email)
      .where("suspended", "=", 0)
      .executeTakeFirst(),
  );
}

/** Returns the new session's token. */
export async function signInStaff(
  { email, password }: { email: string; password: string },
  clientAddress: string,
): Promise<Result<string>> {
  const allowed = await consumeRateLimit("signInPerAddress", clientAddress);
  if (!allowed.ok) return allowed;
  const checked = await checkStaffPassword(email, password, clientAddress);
  if (checked.ok) return ok(await issueStaffToken(checked.value));
  return checked.code === "wrongCredentials" ? refuse("wrongStaffCredentials", { field: "password" }) : checked;
}

export async function staffOfToken(token: string, minutesToSpare = 0): Promise<StaffMember | undefined> {
  const row = await db()
    .selectFrom("staffTokens")
    .innerJoin("staff", "staff.id", "staffTokens.staffId")
    .select(["id", "name", "email", "role", "branchIds"])
    .where("hash", "=", fingerprint(token))
    .where("expiresAt", ">", instant(minutesToSpare))
    .where("suspended", "=", 0)
    .executeTakeFirst();
  return row && { ...row, branchIds: readBranchIds(row.branchIds) };
}

export async function endStaffSession(token: string): Promise<void> {
  await transaction(() => db().deleteFrom("staffTokens").where("hash", "=", fingerprint(token)).execute());
}

export async function endAllSessions(staffId: number): Promise<void> {
  await db().deleteFrom("staffTokens").where("staffId", "=", staffId).execute();
}

export async function sweepStaffTokens(): Promise<void> {
  await transaction(() => db().deleteFrom("staffTokens").where("expiresAt", "<=", instant()).execute());
}
