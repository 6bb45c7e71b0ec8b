import { logger } from "~/.server/platform/logger";
import { isOutage } from "~/.server/platform/outage";
import { ok, type Result, refuse } from "../shared/result";

/** A store that is full or away refuses the one file, so that its form comes back with everything else. */
export async function unlessStorageFails<Value>(store: () => Promise<Value>): Promise<Result<Value, "storageFailed">> {
  try {
    return ok(await store());
  } catch (err) {
    if (!isOutage(err)) throw err;
    logger.error({ err }, "A file could not be stored");
    return refuse("storageFailed");
  }
}
