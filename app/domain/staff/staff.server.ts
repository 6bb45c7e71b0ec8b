import { db, transaction } from "~/.server/platform/db/database";
import { flag } from "~/.server/platform/db/values";
import { violates } from "~/.server/platform/db/violations";
import type { Locale } from "~/i18n/locale";
import { resetPasswordAttempts } from "../passwords/attempts.server";
import { hashPassword } from "../passwords/hash.server";
import { done, ok, type Refusal, type Result, refuse } from "../shared/result";
import { checkStaffPassword, endAllSessions, issueStaffToken } from "./sessions.server";
import type { Permission, StaffMember } from "./staff";
import { may, readBranchIds } from "./staff";

export type StaffDetails = Omit<StaffMember, "id" | "branchIds"> & { branchIds?: number[]; suspended?: boolean };

export function refuseTakenEmail(error: unknown): Refusal {
  if (!violates("unique", error)) throw error;
  return refuse("emailTaken", { field: "email" });
}

export async function addStaff(details: StaffDetails, password: string): Promise<Result<number>> {
  const passwordHash = await hashPassword(password);
  return transaction(() => insertStaff(details, passwordHash)).then(ok, refuseTakenEmail);
}

export async function insertStaff(
  { name, email, role, branchIds, suspended }: StaffDetails,
  passwordHash: string,
): Promise<number> {
  const { id } = await db()
    .insertInto("staff")
    .values({ name, email, role, branchIds: branchIds?.join(), suspended: flag(suspended), passwordHash })
    .returning("id")
    .executeTakeFirstOrThrow();
  return id;
}

/** A new password, or a suspension, signs the member out everywhere. */
export async function updateStaff(id: number, details: StaffDetails, password?: string): Promise<Result> {
  const { name, email, role, branchIds, suspended } = details;
  const passwordHash = password === undefined ? undefined : await hashPassword(password);
  if (!(await db().selectFrom("staff").select("id").where("id", "=", id).executeTakeFirst())) return refuse("notFound");
  return keepingAnOwner(async () => {
    await db()
      .updateTable("staff")
      .set({ name, email, role, branchIds: branchIds?.join(), suspended: flag(suspended), passwordHash })
      .where("id", "=", id)
      .execute();
    if (passwordHash || suspended) await endAllSessions(id);
    if (passwordHash) await resetPasswordAttempts(email);
  }).catch(refuseTakenEmail);
}

export function removeStaff(id: number): Promise<Result> {
  return keepingAnOwner(() => db().deleteFrom("staff").where("id", "=", id).execute());
}

/** Refuses a change that would lock every owner out. */
function keepingAnOwner(change: () => Promise<unknown>): Promise<Result> {
  return transaction(async () => {
    // Locks the owners' rows, so that two of them cannot each remove the other.
    await db().updateTable("staff").set({ role: "owner" }).where("role", "=", "owner").execute();
    const hadOwner = await hasOwner();
    await change();
    return hadOwner && !(await hasOwner()) ? refuse("lastOwner") : done;
  });
}

export async function hasOwner(): Promise<boolean> {
  const owners = db().selectFrom("staff").select("id").where("role", "=", "owner").where("suspended", "=", 0);
  return (await owners.executeTakeFirst()) !== undefined;
}

export async function listStaff(): Promise<(StaffMember & { suspended: boolean })[]> {
  const rows = await db()
    .selectFrom("staff")
    .select(["id", "name", "email", "role", "branchIds", "suspended"])
    .orderBy("id")
    .execute();
  return rows.map((row) => ({ ...row, branchIds: readBranchIds(row.branchIds), suspended: row.suspended === 1 }));
}

/** Returns a new session's token, since every earlier one has ended. */
export async function changeOwnPassword(
  member: StaffMember,
  { currentPassword, password }: { currentPassword: string; password: string },
  clientAddress: string,
): Promise<Result<string>> {
  const checked = await checkStaffPassword(member.email, currentPassword, clientAddress);
  if (!checked.ok) {
    return checked.code === "wrongCredentials" ? refuse("currentPasswordWrong", { field: "currentPassword" }) : checked;
  }
  const passwordHash = await hashPassword(password);
  return transaction(async () => {
    await db().updateTable("staff").set({ passwordHash }).where("id", "=", member.id).execute();
    await endAllSessions(member.id);
    return ok(await issueStaffToken(member.id));
  });
}

/** Staff are written to in the language in which they last signed in. */
export async function noteStaffLanguage(email: string, locale: Locale): Promise<void> {
  await transaction(() => db().updateTable("staff").set({ locale }).where("email", "=", email).execute());
}

/** Those who are not suspended, and have the permission. */
export async function staffWith(permission: Permission): Promise<StaffMember[]> {
  return (await listStaff()).filter((member) => !member.suspended && may(member, permission));
}
