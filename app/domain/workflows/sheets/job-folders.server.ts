import { fileStore } from "~/.server/platform/adapters/files";
import { isSecret, newSecret } from "~/domain/shared/secrets.server";

// A job's id starts with its hour, and the hours rotate through a ring of folders. So the sweep needs neither a table
// nor a listing: it empties the folder whose hour has passed. One folder is spare, for an instance whose clock is ahead.
const HOURS_KEPT = 3;
const RING_SIZE = HOURS_KEPT + 2;

const currentHour = (): number => Math.floor(Date.now() / 3_600_000);
const folderOfHour = (hour: number): string => `imports/${hour % RING_SIZE}`;

export function newJob(): { id: string; folder: string } {
  const hour = currentHour();
  const id = `${hour}-${newSecret()}`;
  return { id, folder: `${folderOfHour(hour)}/${id}` };
}

/** Where a job keeps its files, unless they will be swept within `hoursNeeded`. The id may come from a request. */
export function jobFolder(id: string, hoursNeeded = 0): string | undefined {
  const [, hour, secret = ""] = /^(\d{1,9})-(.+)$/.exec(id) ?? [];
  const isKept = currentHour() - Number(hour) + hoursNeeded < HOURS_KEPT;
  return isKept && isSecret(secret) ? `${folderOfHour(Number(hour))}/${id}` : undefined;
}

export function sweepImportJobs(): Promise<void> {
  return fileStore().removeFolder(folderOfHour(currentHour() - HOURS_KEPT));
}
