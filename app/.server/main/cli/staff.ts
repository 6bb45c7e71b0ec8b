import { randomBytes } from "node:crypto";
import { text } from "node:stream/consumers";
import { ConfigError } from "~/.server/platform/config";
import { line, email as readEmail } from "~/domain/shared/fields";
import type { Result } from "~/domain/shared/result";
import { audit } from "~/domain/staff/audit.server";
import { staffPassword } from "~/domain/staff/schemas";
import type { Role } from "~/domain/staff/staff";
import { addStaff, listStaff, updateStaff } from "~/domain/staff/staff.server";
import { readArgument, stop } from "./arguments";

export interface PasswordOptions {
  passwordStdin?: boolean;
}

export interface NewMemberOptions extends PasswordOptions {
  name?: string;
  role: Role;
}

/** A password is never an argument, which the shell's history and the process list would show. */
async function withPassword(
  { passwordStdin }: PasswordOptions,
  save: (password: string) => Promise<Result<unknown>>,
): Promise<void> {
  const typed = passwordStdin ? (await text(process.stdin)).replace(/\r?\n$/, "") : undefined;
  const password = readArgument(staffPassword, typed ?? randomBytes(12).toString("base64url"));
  const saved = await save(password);
  if (!saved.ok) stop(saved.code);
  console.log(passwordStdin ? "Done." : `Done. The password, shown only now, is: ${password}`);
}

export async function addMember(address: string, options: NewMemberOptions): Promise<void> {
  const email = readArgument(readEmail, address);
  const name = readArgument(line(100), options.name ?? "") || email.replace(/@.*/, "");
  await withPassword(options, (password) => addStaff({ name, email, role: options.role }, password));
  await audit(undefined, "staff", {
    action: "added",
    subject: name,
    changes: [{ field: "role", from: "", to: options.role }],
  });
}

/** It also lifts a suspension, so that it is always a way back in. */
export async function resetPassword(address: string, options: PasswordOptions): Promise<void> {
  const email = readArgument(readEmail, address);
  const member = (await listStaff()).find((candidate) => candidate.email === email);
  if (!member) throw new ConfigError(`No member of staff has the email ${email}`);
  await withPassword(options, (password) => updateStaff(member.id, { ...member, suspended: false }, password));
  await audit(undefined, "staff", {
    action: "changed",
    subject: member.name,
    changes: [{ field: "password", from: "", to: "" }],
  });
}

export async function listMembers(): Promise<void> {
  for (const { email, role, name, suspended } of await listStaff()) {
    console.log([email, role, name, ...(suspended ? ["suspended"] : [])].join("\t"));
  }
}
