import { setTimeout as sleep } from "node:timers/promises";
import { db, transaction } from "~/.server/platform/db/database";
import { instant } from "~/.server/platform/db/values";

/** If the process that holds a claim dies, another may take it after this long. */
const HELD_MINUTES = 0.5;
const POLL_MS = 50;

/**
 * Waits until nobody else, in any process, is working under this key. Returns the answer that they left,
 * or nothing when the caller now holds the claim and must answer or release it.
 */
export async function claim(key: string): Promise<string | undefined> {
  for (;;) {
    const held = await db()
      .selectFrom("claims")
      .select("answer")
      .where("key", "=", key)
      .where("expiresAt", ">", instant())
      .executeTakeFirst();
    if (held?.answer) return held.answer;
    if (!held && (await take(key))) return undefined;
    await sleep(POLL_MS);
  }
}

async function take(key: string): Promise<boolean> {
  const fresh = { answer: null, expiresAt: instant(HELD_MINUTES) };
  const taken = await transaction(() =>
    db()
      .insertInto("claims")
      .values({ key, ...fresh })
      .onConflict((conflict) => conflict.column("key").doUpdateSet(fresh).where("claims.expiresAt", "<=", instant()))
      .returning("key")
      .executeTakeFirst(),
  );
  return taken !== undefined;
}

export async function answerClaim(key: string, answer: string, minutes: number): Promise<void> {
  await transaction(() =>
    db()
      .updateTable("claims")
      .set({ answer, expiresAt: instant(minutes) })
      .where("key", "=", key)
      .execute(),
  );
}

export async function releaseClaim(key: string): Promise<void> {
  await transaction(() => db().deleteFrom("claims").where("key", "=", key).execute());
}

export async function sweepClaims(): Promise<void> {
  await transaction(() => db().deleteFrom("claims").where("expiresAt", "<=", instant()).execute());
}
