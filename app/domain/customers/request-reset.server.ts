import { createHmac, randomInt } from "node:crypto";
import { config } from "~/.server/platform/config";
import { db, transaction } from "~/.server/platform/db/database";
import { instant } from "~/.server/platform/db/values";
import type { ResetMessage } from "~/domain/messages/message";
import { isRateLimitSpent } from "~/domain/rate-limits/rate-limits.server";
import { refuse } from "~/domain/shared/result";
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

type Kind = ResetMessage["kind"];
type Requested<Value> = Promise<Result<Value, "tooManyTries" | "codesPaused">>;

/** Texts a code, and returns the ticket of the page that it is typed on. */
export async function requestCode(
  kind: "resetCode" | "signInCode",
  phone: string,
  requester: Requester,
): Requested<string> {
  const ticket = newSecret();
  const requested = await request(kind, phone, requester, fingerprint(ticket));
  if (!requested.ok && requested.code === "codesPaused") await tellOwnersOfCap();
  return requested.ok ? ok(ticket) : requested;
}

export function requestResetLink(email: string, requester: Requester): Requested<undefined> {
  return request("resetLink", email, requester, null);
}

/** Does the same work whether or not there is such an account, so that neither the answer nor its speed tells. */
function request(
  kind: Kind,
  contact: string,
  { locale, clientAddress }: Requester,
  ticketHash: string | null,
): Requested<undefined> {
  const isLink = kind === "resetLink";
  return transaction(async () => {
    const limits = [
      await consumeRateLimit("resetPerAddress", clientAddress),
      isLink ? done : await consumeRateLimit("codePerAddressDaily", clientAddress),
      await consumeRateLimit("resetPerContactDaily", contact),
      await consumeRateLimit("resetPerContact", contact),
    ];
    const refusal = limits.find((limit) => !limit.ok);
    if (refusal) return refusal;
    if (!isLink && !(await consumeRateLimit("codePerShop")).ok) return refuse("codesPaused");

    const expiresAt = instant(isLink ? RESET.linkMinutes : RESET.codeMinutes);
    const account = db()
      .selectFrom("customers")
      .select("id")
      .where(isLink ? "email" : "phone", "=", contact)
      .$if(isLink, (accounts) => accounts.where("isEmailDoubted", "=", 0));
    const { id: resetId, customerId } = await db()
      .insertInto("passwordResets")
      .values({ customerId: account, phone: kind === "signInCode" ? contact : null, ticketHash, expiresAt })
      .returning(["id", "customerId"])
      .executeTakeFirstOrThrow();
    // WhatsApp reports no failure for someone who has left it, so whoever asks again gets an SMS.
    const earlier = db()
      .selectFrom("passwordResets")
      .select("id")
      .where("customerId", "=", customerId ?? 0)
      .where("id", "<", resetId)
      .where("expiresAt", ">", instant());
    await enqueue(
      { kind, resetId, locale },
      { customerId, expiresAt, skipsWhatsapp: (await earlier.executeTakeFirst()) !== undefined },
    );
    return done;
  });
}

function tellOwnersOfCap(): Promise<unknown> {
  return transaction(async () => {
    const isFirst = await consumeRateLimit("codeCapAlert");
    if (isFirst.ok) await enqueue({ kind: "codeCapReached" });
    return isFirst;
  });
}

export const areCodesPaused = (): Promise<boolean> => isRateLimitSpent("codePerShop");

/** Counts a try against each open code of a ticket or a phone, and returns the one that it is. */
export async function tryCode(
  sentFor: { ticketHash: string } | { phone: string },
  code: string,
): Promise<Result<{ id: number; customerId: number | null }, "resetCodeWrong" | "resetCodeSpent">> {
  // A try is counted before it is checked, so guesses sent together cannot outrun the limit.
  const open = await transaction(() =>
    db()
      .updateTable("passwordResets")
      .set((row) => ({ tries: row("tries", "+", 1) }))
      .where((row) => row.and(sentFor))
      .where("phone", "phone" in sentFor ? "is not" : "is", null)
      .where("expiresAt", ">", instant())
      .where("tries", "<", RESET.codeTries)
      .returningAll()
      .execute(),
  );
  const match = open.find(({ id, codeHash }) => hashCode(id, code) === codeHash);
  return match ? ok(match) : refuse(open.length > 0 ? "resetCodeWrong" : "resetCodeSpent", { field: "code" });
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
function hashCode(resetId: number, code: string): string {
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
