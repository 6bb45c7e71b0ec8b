import { randomUUID } from "node:crypto";
import { type FileHandle, mkdir, open, rm } from "node:fs/promises";
import path from "node:path";
import type { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createContext, type MiddlewareFunction } from "react-router";
import { withPeriodicGc } from "~/.server/platform/memory";
import { isDiskFull } from "~/.server/platform/outage";
import { scratchFolder } from "~/.server/platform/scratch";
import type { Upload } from "~/domain/media/posted-file";
import { connectionContext, type RouteArgs } from "./connection";

const spooledFiles = createContext<string[]>();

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
  const file = path.join(scratchFolder(), randomUUID());
  context.get(spooledFiles).push(file);
  let handle: FileHandle | undefined;
  let upload: Upload | undefined;
  let size = 0;

  const keep = async (chunk: Buffer): Promise<Upload> => {
    size += chunk.length;
    if (size > limit) return "tooLarge";
    try {
      handle ??= await mkdir(scratchFolder(), { recursive: true }).then(() => open(file, "w"));
      await handle?.appendFile(chunk);
      return { path: file };
    } catch (err) {
      if (!isDiskFull(err)) throw err;
      context.get(connectionContext).log.error({ err }, "The disk is full");
      return "noRoom";
    }
  };
  // A refused file gives its space back at once, and is read to its end so that the rest of the form is kept.
  const receive = async (chunks: AsyncIterable<Buffer>): Promise<void> => {
    for await (const chunk of chunks) {
      if (typeof upload === "string") continue;
      upload = await keep(chunk);
      if (typeof upload === "string") await handle?.truncate();
    }
  };
  const chunks = withPeriodicGc();
  // Both are awaited even when the client drops, or a write under way could outlive the file's removal.
  const outcomes = await Promise.allSettled([receive(chunks), pipeline(stream, chunks, { signal })]);
  await handle?.close();
  for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
  // A file field left empty still arrives, with no bytes.
  return upload;
}
