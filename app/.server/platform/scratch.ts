import { readdir, rm, stat } from "node:fs/promises";
import path from "node:path";
import { config } from "./config";

/** Whatever is in use is written to more often than this, so anything this quiet was left by a process that died. */
const ABANDONED_MS = 3_600_000;

/** For files on their way somewhere. It is in DATA_DIR, so that the rest of the disk can be read-only. */
export const scratchFolder = (): string => path.join(config().DATA_DIR, "incoming");

export async function sweepScratch(): Promise<void> {
  for (const name of await readdir(scratchFolder()).catch(() => [])) {
    const file = path.join(scratchFolder(), name);
    const touched = await stat(file).catch(() => undefined);
    if (touched && touched.mtimeMs < Date.now() - ABANDONED_MS) await rm(file, { force: true, recursive: true });
  }
}
