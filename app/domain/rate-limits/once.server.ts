import { transaction } from "~/.server/platform/db/database";
import { done, type Result } from "../shared/result";
import { consumeRateLimit } from "./rate-limits.server";

/**
 * Does the work once for a key, since a post whose answer was lost is sent again with the same one. Work that is
 * refused does not count: its transaction takes the key back with it.
 */
export function once(key: string | null, work: () => Promise<Result<unknown>>): Promise<Result<unknown>> {
  if (!key) return work();
  return transaction(async () => ((await consumeRateLimit("postPerKey", key)).ok ? work() : done));
}
