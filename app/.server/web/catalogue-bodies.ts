import { LRUCache } from "lru-cache";
import { CACHE_TTL_MS } from "~/domain/catalog/version.server";
import { fingerprint } from "~/domain/shared/secrets.server";
import { pageVersion } from "~/domain/workflows/page-version.server";
import type { RouteArgs } from "./connection";
import { localeOf } from "./i18n";

export interface TaggedBody {
  text: string;
  /** Quoted, as an ETag is. */
  tag: string;
}

export const tagged = (text: string): TaggedBody => ({ text, tag: `"${fingerprint(text)}"` });

export function isKnownTo({ headers }: Request, { tag }: TaggedBody): boolean {
  const known = headers.get("If-None-Match");
  return known === "*" || Boolean(known?.includes(tag));
}

const MOST_CHARACTERS = 12_000_000;

const bodies = new LRUCache<string, TaggedBody, () => Promise<string>>({
  ttl: CACHE_TTL_MS,
  maxSize: MOST_CHARACTERS,
  sizeCalculation: ({ text }, key) => text.length + key.length,
  fetchMethod: async (_key, _stale, { context: write }) => tagged(await write()),
  ignoreFetchAbort: true,
});

/** For an answer that grows with the catalogue and depends on nothing else. It is written again once that changes. */
export async function catalogueBody(args: RouteArgs, write: () => Promise<string>): Promise<TaggedBody> {
  return bodies.forceFetch(`${await pageVersion()} ${localeOf(args)} ${args.request.url}`, { context: write });
}
