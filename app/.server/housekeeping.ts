import { sweepResets } from "~/domain/customers/request-reset.server";
import { sweepTokens } from "~/domain/customers/tokens.server";
import { sweepWaitingActions } from "~/domain/customers/waiting-actions.server";
import { flagOverdueGifts } from "~/domain/gifts/gifts.server";
import { sweepPictures } from "~/domain/media/unused-pictures.server";
import { sweepUploads } from "~/domain/media/upload-quota.server";
import { sweepOutbox } from "~/domain/messages/failures.server";
import { followUpPayments } from "~/domain/payments/follow-up.server";
import { lapseUnpaidOrders } from "~/domain/payments/lapse.server";
import { sweepRateLimits } from "~/domain/rate-limits/rate-limits.server";
import { sweepImportJobs } from "~/domain/sheets/job-folders.server";
import { sweepStaffTokens } from "~/domain/staff/sessions.server";
import { logger } from "./logger";
import { startSending } from "./messages/sending";
import { sweepScratch } from "./scratch";

type Chore = () => Promise<void>;

/** Each is safe to run in several processes at once, and picks up where a dead process left off. */
const EVERY_MINUTE: Chore[] = [
  lapseUnpaidOrders,
  flagOverdueGifts,
  sweepUploads,
  sweepScratch,
  sweepImportJobs,
  sweepTokens,
  sweepStaffTokens,
  sweepWaitingActions,
  sweepResets,
  sweepOutbox,
  sweepRateLimits,
];

/** Starts the timed work. The returned function stops it, and waits for whatever is in hand. */
export function startHousekeeping(): () => Promise<unknown> {
  const stops = [
    repeat(EVERY_MINUTE, 60_000),
    repeat([followUpPayments], 2000),
    repeat([sweepPictures], 24 * 60 * 60_000),
    startSending(),
  ];
  return () => Promise.all(stops.map((stop) => stop()));
}

function repeat(chores: Chore[], pauseMs: number): () => Promise<void> {
  let timer: NodeJS.Timeout;
  const run = async (): Promise<void> => {
    for (const chore of chores) {
      await chore().catch((err: unknown) => logger.error({ err, chore: chore.name }, "A chore failed"));
    }
    timer = setTimeout(() => {
      round = run();
    }, pauseMs);
  };
  let round = run();
  return () => round.then(() => clearTimeout(timer));
}
