import { sweepTokens } from "~/domain/customers/tokens.server";
import { sweepWaitingActions } from "~/domain/customers/waiting-actions.server";
import { sweepRateLimits } from "~/domain/rate-limits/rate-limits.server";
import { logger } from "./logger";

const INTERVAL_MS = 60_000;

/** Each chore keeps its state in the database and is safe to run in several processes at once. */
const chores = [sweepTokens, sweepWaitingActions, sweepRateLimits];

async function runChores(): Promise<void> {
  for (const chore of chores) {
    await chore().catch((err: unknown) => logger.error({ err, chore: chore.name }, "A chore failed"));
  }
}

/** Runs the chores now and every minute. The returned function stops them, and waits for the round in hand. */
export function startHousekeeping(): () => Promise<void> {
  let round = runChores();
  const timer = setInterval(() => {
    round = round.then(runChores);
  }, INTERVAL_MS);
  return () => {
    clearInterval(timer);
    return round;
  };
}
