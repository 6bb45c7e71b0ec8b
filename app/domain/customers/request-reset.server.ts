import { createHmac, randomInt } from "node:crypto";
import { config } from "~/.server/platform/config";
import { db, transaction } from "~/.server/platform/db/database";
import { instant } from "~/.server/platform/db/values";
import type { Locale } from "~/i18n/locale";
import { enqueue } from "../messages/outbox.server";
import { consumeRateLimit } from "../rate-limits/rate-limits.server";
import { done, ok, type Result } from "../shared/result";
import { fingerprint, newSecret } from "../shared/secrets.server";
import { RESET } from "./password-reset";

interface Requester {
  locale: Locale;
  clientAddress: string;
}

/** Returns the ticket that the code must come back with, so that a stranger's guesses cannot use up its tries. */
export async function requestResetCode(phone: string, requester: Requester): Promise<Result<string, "tooManyTries">> {
  const ticket = newSecret();
  const requested = await request("phone", phone, requester, fingerprint(ticket));
  return requested.ok ? ok(ticket) : requested;
}

export function requestResetLink(email: string, requester: Requester): Promise<Result<undefined, "tooManyTries">> {
  return request("email", email, requester, null);
}

/** Does the same work whether or not there is such an account, so that neither the answer nor its speed tells. */
function request(
  field: "phone" | "email",
  contact: string,
  { locale, clientAddress }: Requester,
  ticketHash: string | null,
): Promise<Result<undefined, "tooManyTries">> {
  return transaction(async () => {
    const limits = [
      await consumeRateLimit("resetPerAddress", clientAddress),
      await consumeRateLimit("resetPerContactDaily", contact),
      await consumeRateLimit("resetPerContact", contact),
    ];
    const refusal = limits.find((limit) => !limit.ok);
    if (refusal) return refusal;

    const expiresAt = instant(field === "phone" ? RESET.codeMinutes : RESET.linkMinutes);
    const account = db()
      .selectFrom("customers")
      .select("id")
      .where(field, "=", contact)
      .$if(field === "email", (accounts) => accounts.where("isEmailDoubted", "=", 0));
    const { id: resetId, customerId } = await db()
      .insertInto("passwordResets")
      .values({ customerId: account, ticketHash, expiresAt })
      .returning(["id", "customerId"])
      .executeTakeFirstOrThrow();
    await enqueue({ kind: field === "phone" ? "resetCode" : "resetLink", resetId, locale }, { customerId, expiresAt });
    return done;
  });
}

/** A link for an owner to pass on by hand. */
export async function issueResetLink(customerId: number): Promise<string> {
  const token = newSecret();
  const row = { customerId, linkHash: fingerprint(token), expiresAt: instant(RESET.linkMinutes) };
  await transaction(() => db().insertInto("passwordResets").values(row).execute());
  return token;
}

// A code or a link is made only as its message leaves, so the outbox never holds one. Each is undefined when the
// request is no longer open.

export async function mintResetCode(resetId: number): Promise<string | undefined> {
  const code = String(randomInt(10 ** RESET.codeDigits)).padStart(RESET.codeDigits, "0");
  return (await store(resetId, { codeHash: hashCode(resetId, code) })) ? code : undefined;
}

export async function mintResetLink(resetId: number): Promise<string | undefined> {
  const token = newSecret();
  return (await store(resetId, { linkHash: fingerprint(token) })) ? token : undefined;
}

async function store(id: number, hash: { codeHash: string } | { linkHash: string }): Promise<boolean> {
  const { numUpdatedRows } = await transaction(() =>
    db().updateTable("passwordResets").set(hash).where("id", "=", id).executeTakeFirst(),
  );
  return numUpdatedRows === 1n;
}

/** Keyed, because a plain hash of six digits is undone in a moment. */
export function hashCode(resetId: number, code: string): string {
  return createHmac("sha256", config().SESSION_SECRET).update(`reset ${resetId} ${code}`).digest("base64url");
}

/** Closes every open request, and returns their ids. */
export async function closeResets(customerId: number): Promise<number[]> {
  const closed = await db().deleteFrom("passwordResets").where("customerId", "=", customerId).returning("id").execute();
  return closed.map(({ id }) => id);
}

export async function sweepResets(): Promise<void> {
  await transaction(() => db().deleteFrom("passwordResets").where("expiresAt", "<=", instant()).execute());
}
