import { randomUUID } from "node:crypto";
import { createWriteStream, mkdirSync } from "node:fs";
import { readdir, rm, stat } from "node:fs/promises";
import path from "node:path";
import { type Readable, Transform } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createContext, type MiddlewareFunction } from "react-router";
import type { Upload } from "~/domain/media/upload";
import { config } from "../config";
import { reclaiming } from "../reclaim";
import type { RouteArgs } from "./connection";

/** A file in use is written to at least once a minute, so one this quiet was left by a process that died. */
const ABANDONED_MS = 3_600_000;

const spooledFiles = createContext<string[]>();

const spoolFolder = (): string => path.join(config().DATA_DIR, "incoming");

/** Removes a request's posted files when it ends. */
export const spoolMiddleware: MiddlewareFunction<Response> = async ({ context }, next) => {
  const files: string[] = [];
  context.set(spooledFiles, files);
  try {
    return await next();
  } finally {
    await Promise.all(files.map((file) => rm(file, { force: true })));
  }
};

/** Writes a posted file to disk as it arrives, where its content can be checked before it is stored. */
export async function spool(
  { context }: RouteArgs,
  stream: Readable,
  limit: number,
  signal: AbortSignal,
): Promise<Upload | undefined> {
  mkdirSync(spoolFolder(), { recursive: true });
  const file = path.join(spoolFolder(), randomUUID());
  context.get(spooledFiles).push(file);
  let size = 0;
  const withinLimit = new Transform({
    transform(chunk: Buffer, _encoding, pass): void {
      size += chunk.length;
      pass(null, size <= limit ? chunk : undefined);
    },
  });
  await pipeline(stream, reclaiming(), withinLimit, createWriteStream(file), { signal });
  // A file field left empty still arrives, with no bytes.
  if (size === 0) return undefined;
  return size > limit ? "tooLarge" : { path: file };
}

export async function sweepSpool(): Promise<void> {
  for (const name of await readdir(spoolFolder()).catch(() => [])) {
    const file = path.join(spoolFolder(), name);
    const touched = await stat(file).catch(() => undefined);
    if (touched && touched.mtimeMs < Date.now() - ABANDONED_MS) await rm(file, { force: true });
  }
}
