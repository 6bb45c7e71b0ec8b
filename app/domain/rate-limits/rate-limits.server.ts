import { sql } from "kysely";
import { config } from "~/.server/platform/config";
import { db, transaction } from "~/.server/platform/db/database";
import { instant } from "~/.server/platform/db/values";
import { done, type Result, refuse } from "../shared/result";
import { fingerprint } from "../shared/secrets.server";

/**
 * Many Saudi phones share one carrier address, and anyone may know a phone number. So a limit is tight only where
 * it names both, and otherwise loose enough that a stranger cannot easily lock a customer out.
 */
export const RATE_LIMITS = {
  passwordPerAccountAndAddress: { tries: 8, minutes: 15 },
  passwordPerAccount: { tries: 100, minutes: 60 },
  signInPerAddress: { tries: 240, minutes: 1 },
  registrationPerAddress: { tries: 240, minutes: 1 },
  waitingActionPerAddress: { tries: 600, minutes: 1 },
  unknownCouponPerCustomer: { tries: 20, minutes: 15 },
  uploadPerCustomer: { tries: 100, minutes: 24 * 60 },
  recipientLinkPerBuyer: { tries: 10, minutes: 24 * 60 },
  recipientLinkPerNumber: { tries: 3, minutes: 24 * 60 },
  smsPerNumber: { tries: 60, minutes: 24 * 60 },
  resetPerContact: { tries: 3, minutes: 15 },
  resetPerContactDaily: { tries: 6, minutes: 24 * 60 },
  resetPerAddress: { tries: 120, minutes: 60 },
  codePerAddressDaily: { tries: 200, minutes: 24 * 60 },
  // The operator sets its tries.
  get codePerShop() {
    return { tries: config().SMS_CODES_PER_DAY, minutes: 24 * 60 };
  },
  codeCapAlert: { tries: 1, minutes: 24 * 60 },
  contactPerSender: { tries: 5, minutes: 60 },
  contactPerAddress: { tries: 30, minutes: 60 },

  placeLookupPerAddress: { tries: 240, minutes: 1 },
  zatcaAlert: { tries: 1, minutes: 6 * 60 },
  zatcaExpiryAlert: { tries: 1, minutes: 3 * 24 * 60 },
  paymentPerOrder: { tries: 20, minutes: 10 },
  returnPerPayment: { tries: 20, minutes: 1 },
} as const;

type RateLimit = keyof typeof RATE_LIMITS;
type Subject = string | number;

/** Subjects are hashed, so the table holds no phone or address. */
const keyOf = (limit: RateLimit, subjects: Subject[]): string =>
  [limit, ...subjects.map((subject) => fingerprint(String(subject)))].join(":");

/** Counts one try, in a single statement that is exact across processes. */
export async function consumeRateLimit(
  limit: RateLimit,
  ...subjects: Subject[]
): Promise<Result<undefined, "tooManyTries">> {
  const { tries, minutes } = RATE_LIMITS[limit];
  const nextReset = instant(minutes);
  const expired = sql`rate_limits.resets_at <= ${instant()}`;
  const { count, resetsAt } = await transaction(() =>
    db()
      .insertInto("rateLimits")
      .values({ key: keyOf(limit, subjects), count: 1, resetsAt: nextReset })
      .onConflict((conflict) =>
        conflict.column("key").doUpdateSet({
          count: sql`case when ${expired} then 1 else rate_limits.count + 1 end`,
          resetsAt: sql`case when ${expired} then ${nextReset} else rate_limits.resets_at end`,
        }),
      )
      .returning(["count", "resetsAt"])
      .executeTakeFirstOrThrow(),
  );
  if (count <= tries) return done;
  return refuse("tooManyTries", { details: { minutes: Math.ceil((Date.parse(resetsAt) - Date.now()) / 60_000) } });
}

/** Whether the next try would be refused. It counts nothing. */
export async function isRateLimitSpent(limit: RateLimit, ...subjects: Subject[]): Promise<boolean> {
  const row = await db()
    .selectFrom("rateLimits")
    .select("count")
    .where("key", "=", keyOf(limit, subjects))
    .where("resetsAt", ">", instant())
    .executeTakeFirst();
  return (row?.count ?? 0) >= RATE_LIMITS[limit].tries;
}

/** Takes back a try that turned out to be honest. */
export async function refundRateLimit(limit: RateLimit, ...subjects: Subject[]): Promise<void> {
  await transaction(() =>
    db()
      .updateTable("rateLimits")
      .set((row) => ({ count: row("count", "-", 1) }))
      .where("key", "=", keyOf(limit, subjects))
      .where("count", ">", 0)
      .execute(),
  );
}

export async function resetRateLimit(limit: RateLimit, ...subjects: Subject[]): Promise<void> {
  await transaction(() => db().deleteFrom("rateLimits").where("key", "=", keyOf(limit, subjects)).execute());
}

/** Clears every count whose first subject is this one, whatever the others. */
export async function resetRateLimitsOf(limit: RateLimit, subject: Subject): Promise<void> {
  const start = keyOf(limit, [subject]);
  const startsWithIt = sql<boolean>`substr(key, 1, ${sql.lit(start.length)}) = ${start}`;
  await transaction(() => db().deleteFrom("rateLimits").where(startsWithIt).execute());
}

export async function sweepRateLimits(): Promise<void> {
  await transaction(() => db().deleteFrom("rateLimits").where("resetsAt", "<=", instant()).execute());
}
