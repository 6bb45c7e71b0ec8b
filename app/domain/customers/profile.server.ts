import { db, transaction } from "~/.server/platform/db/database";
import { ok } from "~/domain/shared/result";
import { removePicture, storePicture } from "../media/pictures.server";
import type { Upload } from "../media/posted-file";
import { hashPassword } from "../passwords/hash.server";
import type { PaymentMethod } from "../shared/payment-methods";
import { done, type Result, refuse } from "../shared/result";
import type { Customer } from "./customer";
import { closeResets } from "./request-reset.server";
import type { ProfileChange } from "./schemas";
import { checkPassword } from "./sign-in.server";
import { revokeOtherTokens } from "./tokens.server";
import { refuseTakenIdentity } from "./unique-identity.server";

/** A signed-in customer, on one device. */
export interface Session {
  customer: Customer;
  token: string;
}

/** Whoever holds these can take over the account, so the pages ask for the password before changing them. */
export function changesCredentials(customer: Customer, change: ProfileChange): boolean {
  return change.password !== undefined || change.phone !== customer.phone || (change.email ?? null) !== customer.email;
}

/** One that came through Google has none until it sets one. */
export async function hasPassword(customerId: number): Promise<boolean> {
  const account = db().selectFrom("customers").select("id").where("id", "=", customerId);
  return (await account.where("passwordHash", "is not", null).executeTakeFirst()) !== undefined;
}

export async function confirmPassword(
  { id, phone }: Customer,
  password: string | undefined,
  clientAddress: string,
): Promise<Result> {
  if (!(await hasPassword(id))) return done;
  const field = "currentPassword";
  if (password === undefined) return refuse("currentPasswordRequired", { field });
  const checked = await checkPassword({ phone, password }, clientAddress);
  if (checked.ok) return done;
  return checked.code === "wrongCredentials" ? refuse("currentPasswordWrong", { field }) : checked;
}

export async function updateProfile(session: Session, change: ProfileChange): Promise<Result> {
  const { name, email, phone, dateOfBirth = null, gender = null, bio = null, password } = change;
  if (!email && session.customer.email) return refuse("emailRequired", { field: "email" });
  const passwordHash = password === undefined ? undefined : await hashPassword(password);
  return transaction(async () => {
    await setColumns(session.customer.id, {
      name,
      email,
      phone,
      dateOfBirth,
      gender,
      bio,
      isEmailDoubted: 0,
      ...(phone !== session.customer.phone && { isPhoneProved: 0 }),
    });
    if (passwordHash) await setPasswordHash(session, passwordHash);
    // A code or a link that went to the old phone or email must not outlive it.
    else if (changesCredentials(session.customer, change)) await closeResets(session.customer.id);
    return done;
  }).catch(refuseTakenIdentity);
}

export async function changePassword(session: Session, password: string): Promise<void> {
  const passwordHash = await hashPassword(password);
  await transaction(() => setPasswordHash(session, passwordHash));
}

/** Saves both, or neither when either is refused. A null upload removes the avatar, and none leaves it. */
export async function updateProfileAndAvatar(
  session: Session,
  change: ProfileChange,
  upload: Upload | null | undefined,
): Promise<Result> {
  const stored = upload ? await storePicture(upload) : ok(null);
  if (!stored.ok) return { ...stored, field: "avatar" };
  const updated = await updateProfile(session, change);
  if (updated.ok && upload !== undefined) await setAvatar(session.customer, stored.value);
  else if (stored.value) await removePicture(stored.value);
  return updated;
}

/** For an account that has none. */
export function addEmail(customerId: number, email: string): Promise<Result> {
  return transaction(async () => {
    await db()
      .updateTable("customers")
      .set({ email, isEmailDoubted: 0 })
      .where("id", "=", customerId)
      .where("email", "is", null)
      .execute();
    return done;
  }).catch(refuseTakenIdentity);
}

export function preferPaymentMethod(customerId: number, preferredPayment: PaymentMethod): Promise<void> {
  return transaction(() => setColumns(customerId, { preferredPayment }));
}

async function setAvatar(customer: Customer, avatar: Customer["avatar"]): Promise<void> {
  await transaction(() => setColumns(customer.id, { avatar }));
  if (customer.avatar) await removePicture(customer.avatar);
}

async function setPasswordHash({ customer, token }: Session, passwordHash: string): Promise<void> {
  // Whoever knew the old password could have linked a Google account of their own.
  if (await hasPassword(customer.id)) await unlinkGoogle(customer.id);
  await setColumns(customer.id, { passwordHash });
  await closeResets(customer.id);
  await revokeOtherTokens(customer.id, token);
}

export async function unlinkGoogle(customerId: number): Promise<void> {
  await db().deleteFrom("googleAccounts").where("customerId", "=", customerId).execute();
}

async function setColumns(
  id: number,
  columns: Partial<Customer & { passwordHash: string; isEmailDoubted: 0; isPhoneProved: 0 }>,
): Promise<void> {
  await db().updateTable("customers").set(columns).where("id", "=", id).where("deletedAt", "is", null).execute();
}
