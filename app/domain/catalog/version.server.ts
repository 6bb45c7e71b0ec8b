import { setImmediate as nextTurn } from "node:timers/promises";
import type { CatalogueChange } from "~/.server/db/catalogue-changes";
import { db } from "~/.server/db/database";

export type CatalogueVersion = Record<CatalogueChange, string>;

let awaited: Promise<CatalogueVersion> | undefined;

/**
 * Changes with every committed write to the catalogue, by any process. Requests that arrive together share one query.
 * It starts after they all have, so none of them is given a version older than itself. Not for use in a transaction.
 */
export function catalogueVersion(): Promise<CatalogueVersion> {
  awaited ??= nextTurn().then(async () => {
    awaited = undefined;
    const versions = { offer: "", availability: "" };
    for (const row of await db().selectFrom("catalogueVersions").selectAll().execute())
      versions[row.name] = row.version;
    return versions;
  });
  return awaited;
}

/** Keeps what `build` reads from the catalogue until the owner next edits it. It must not read stock or bookings. */
export function keptUntilEdited<Value>(build: () => Promise<Value>): () => Promise<Value> {
  let kept: { offer: string; value: Promise<Value> } | undefined;
  return async () => {
    const { offer } = await catalogueVersion();
    if (kept?.offer === offer) return kept.value;
    const value = build();
    kept = { offer, value };
    value.catch(() => {
      kept = undefined;
    });
    return value;
  };
}
