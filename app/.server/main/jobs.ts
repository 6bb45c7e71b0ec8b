import { analyzeDatabase } from "~/.server/platform/db/database";
import { logger } from "~/.server/platform/logger";
import { sweepScratch } from "~/.server/platform/scratch";
import { saveCounts, sweepSearches } from "~/domain/counts/counts.server";
import { sweepResets } from "~/domain/customers/request-reset.server";
import { sweepTokens } from "~/domain/customers/tokens.server";
import { flagOverdueGifts } from "~/domain/orders/gifts/gifts.server";
import { lapseUnpaidOrders } from "~/domain/orders/payments/lapse.server";
import { syncPayments } from "~/domain/orders/payments/sync.server";
import { eraseOldGiftData } from "~/domain/orders/retention.server";
import { sweepClaims } from "~/domain/rate-limits/claims.server";
import { sweepRateLimits } from "~/domain/rate-limits/rate-limits.server";
import { sweepStaffTokens } from "~/domain/staff/sessions.server";
import { sweepUploads } from "~/domain/uploads/upload-quota.server";
import { sweepWaitingActions } from "~/domain/workflows/account/waiting-actions.server";
import { sweepOutbox } from "~/domain/workflows/messages/failures.server";
import { sweepWhatsAppMessages } from "~/domain/workflows/messages/whatsapp.server";
import { queueReminders } from "~/domain/workflows/reminders/sending.server";
import { askForReviews } from "~/domain/workflows/reviews/requests.server";
import { sweepImportJobs } from "~/domain/workflows/sheets/job-folders.server";
import { sweepPictures } from "~/domain/workflows/unused-pictures.server";
import { signHeldDocuments } from "~/domain/zatca/chain.server";
import { sendZatcaAlerts } from "~/domain/zatca/status.server";
import { startOutboxWorker } from "./outbox-worker";

type Job = () => Promise<void>;

/** Each is safe to run in several processes at once, and picks up where a dead process left off. */
const EVERY_MINUTE: Job[] = [
  lapseUnpaidOrders,
  flagOverdueGifts,
  signHeldDocuments,
  sendZatcaAlerts,
  queueReminders,
  askForReviews,
  saveCounts,
  sweepWhatsAppMessages,
  sweepUploads,
  sweepScratch,
  sweepImportJobs,
  sweepTokens,
  sweepStaffTokens,
  sweepWaitingActions,
  sweepResets,
  sweepOutbox,
  sweepRateLimits,
  sweepClaims,
];

/** Starts the timed jobs. The returned function stops them, and waits for any that is running. */
export function startJobs(): () => Promise<unknown> {
  const stops = [
    repeat(EVERY_MINUTE, 60_000),
    repeat([syncPayments], 2000),
    repeat([sweepPictures, eraseOldGiftData, sweepSearches, analyzeDatabase], 24 * 60 * 60_000),
    startOutboxWorker(),
  ];
  return () => Promise.all(stops.map((stop) => stop()));
}

function repeat(jobs: Job[], pauseMs: number): () => Promise<void> {
  let timer: NodeJS.Timeout;
  const run = async (): Promise<void> => {
    for (const job of jobs) {
      await job().catch((err: unknown) => logger.error({ err, job: job.name }, "A job failed"));
    }
    timer = setTimeout(() => {
      round = run();
    }, pauseMs);
  };
  let round = run();
  return () => round.then(() => clearTimeout(timer));
}
