import { randomUUID } from "node:crypto";
import { createWriteStream } from "node:fs";
import { mkdir, mkdtemp, rm } from "node:fs/promises";
import path from "node:path";
import { pipeline } from "node:stream/promises";
import { scratchFolder } from "~/.server/platform/scratch";

/** Temporary files and open handles that last as long as one piece of work. */
export interface Scratch {
  /** Writes a file under a name of our own, and returns its path. */
  save(content: AsyncIterable<Buffer> | Buffer[]): Promise<string>;
  /** Like `save`, for a file that is needed only by `use`. */
  briefly<Value>(content: Buffer[], use: (file: string) => Promise<Value>): Promise<Value>;
  atEnd(close: () => void): void;
}

export async function withScratch<Value>(work: (scratch: Scratch) => Promise<Value>): Promise<Value> {
  await mkdir(scratchFolder(), { recursive: true });
  const folder = await mkdtemp(path.join(scratchFolder(), "import-"));
  const closers: (() => void)[] = [];
  const scratch: Scratch = {
    async save(content) {
      const file = path.join(folder, randomUUID());
      await pipeline(content, createWriteStream(file));
      return file;
    },
    async briefly(content, use) {
      const file = await scratch.save(content);
      return use(file).finally(() => rm(file));
    },
    atEnd: (close) => closers.push(close),
  };
  try {
    return await work(scratch);
  } finally {
    for (const close of closers) close();
    await rm(folder, { recursive: true, force: true });
  }
}
