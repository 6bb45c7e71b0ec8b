import { setImmediate as nextTurn } from "node:timers/promises";
import type { CatalogueChange } from "~/.server/platform/db/catalogue-changes";
import { db, isInTransaction } from "~/.server/platform/db/database";
import { dayOf } from "~/domain/shared/time";

export type CatalogueVersion = Record<CatalogueChange, string>;

/** A change made in the database by hand renews no version, so each index and page is built again at this age. */
export const CACHE_TTL_MS = 60_000;

let awaited: Promise<CatalogueVersion> | undefined;

/**
 * Changes with every committed write to the catalogue, by any process. Requests that arrive together share one query.
 * It starts after they all have, so none of them is given a version older than itself.
 */
export function catalogueVersion(): Promise<CatalogueVersion> {
  awaited ??= nextTurn().then(async () => {
    awaited = undefined;
    const versions = { offer: "", availability: "" };
    for (const row of await db().selectFrom("catalogueVersions").selectAll().execute())
      versions[row.name] = row.version;
    // Sales start and end at midnight, with no write.
    return { ...versions, offer: `${versions.offer} ${dayOf(new Date())}` };
  });
  return awaited;
}

/** Keeps what `build` reads from the catalogue until the owner next edits it, or the day ends. It must not read stock or bookings. */
export function cachedUntilEdited<Value>(build: () => Promise<Value>): () => Promise<Value> {
  let cached: { offer: string; until: number; value: Promise<Value> } | undefined;
  return async () => {
    // What a transaction sees is not yet anyone else's to see.
    if (isInTransaction()) return build();
    const { offer } = await catalogueVersion();
    if (cached?.offer === offer && performance.now() < cached.until) return cached.value;
    const value = build();
    cached = { offer, until: performance.now() + CACHE_TTL_MS, value };
    value.catch(() => {
      cached = undefined;
    });
    return value;
  };
}
