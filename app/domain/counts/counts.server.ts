import { sql } from "kysely";
import { db, transaction } from "~/.server/platform/db/database";
import type { Tables } from "~/.server/platform/db/tables";
import { searchScores } from "~/domain/catalog/search.server";
import { cleanLine, toLatinDigits } from "~/domain/shared/text";
import { addDays, dayOf } from "~/domain/shared/time";

export type CountName = Tables["dailyCounts"]["name"];

type Count = Tables["dailyCounts"];

/** Bounds the memory between two saves, and the searches that are stored for one day. */
const MOST_LABELS = 1000;
const LONGEST_SEARCH = 60;
const SEARCH_DAYS = 400;

let unsaved = new Map<string, Count>();
let counted = { day: "", keys: new Set<string>() };

/** Counts in memory, so that no request writes for it. */
export function tally(name: CountName, label = ""): void {
  add({ day: dayOf(new Date()), name, label, count: 1 });
}

function add(more: Count): void {
  const key = `${more.day} ${more.name} ${more.label}`;
  const known = unsaved.get(key);
  if (known) known.count += more.count;
  else if (!more.label || unsaved.size < MOST_LABELS) unsaved.set(key, more);
}

/** Counts each shopper once a day. Who they were stays in this process, until midnight. */
export function tallyOnce(name: "carts" | "checkouts", customerId: number): void {
  const [day, key] = [dayOf(new Date()), `${name} ${customerId}`];
  if (counted.day !== day) counted = { day, keys: new Set() };
  if (!counted.keys.has(key)) tally(name);
  counted.keys.add(key);
}

/** A cached page runs no loader, so whether a search finds anything is asked when the counts are saved. */
export function tallySearch(query: string): void {
  const words = cleanLine(query).toLowerCase();
  // An email or a phone that was typed there is not kept.
  if (words && words.length <= LONGEST_SEARCH && !/@|(\d\D{0,2}){7}/.test(toLatinDigits(words)))
    tally("emptySearches", words);
}

export async function saveCounts(): Promise<void> {
  const counts = [...unsaved].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, count]) => count);
  unsaved = new Map();
  try {
    const rows = await worthKeeping(counts);
    if (rows.length === 0) return;
    await transaction(() =>
      db()
        .insertInto("dailyCounts")
        .values(rows)
        .onConflict((conflict) =>
          conflict.columns(["day", "name", "label"]).doUpdateSet({ count: sql`daily_counts.count + excluded.count` }),
        )
        .execute(),
    );
  } catch (error) {
    for (const count of counts) add(count);
    throw error;
  }
}

async function worthKeeping(counts: Count[]): Promise<Count[]> {
  if (!counts.some(({ label }) => label)) return counts;
  const { stored } = await db()
    .selectFrom("dailyCounts")
    .select(({ fn }) => fn.countAll<number>().as("stored"))
    .where("day", "=", dayOf(new Date()))
    .executeTakeFirstOrThrow();
  const kept: Count[] = [];
  for (const count of counts) {
    if (!count.label || (stored < MOST_LABELS && (await searchScores(count.label)).size === 0)) kept.push(count);
  }
  return kept;
}

export async function sweepSearches(): Promise<void> {
  const oldest = addDays(dayOf(new Date()), -SEARCH_DAYS);
  await transaction(() =>
    db().deleteFrom("dailyCounts").where("day", "<", oldest).where("name", "=", "emptySearches").execute(),
  );
}
