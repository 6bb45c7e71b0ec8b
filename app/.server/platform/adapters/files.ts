import { randomUUID } from "node:crypto";
import { createReadStream, createWriteStream } from "node:fs";
import { mkdir, open, readdir, rename, rm, stat } from "node:fs/promises";
import path from "node:path";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { withPeriodicGc } from "../memory";
import { singleton } from "../singleton";

/** Byte offsets, both included. */
export interface ByteRange {
  start: number;
  end: number;
}

/** S3 must be told a stream's size before its first byte. */
export type FileContent = Buffer | { size: number; open(): Readable };

export async function contentOf(file: string): Promise<FileContent> {
  return { size: (await stat(file)).size, open: () => createReadStream(file) };
}

/** Where uploads live. Keys are slash-separated and always made by the shop, never taken from a request. */
export interface FileStore {
  /** Stores the whole file or nothing. */
  write(key: string, content: FileContent): Promise<void>;
  /** The size in bytes, or `undefined` when there is no such file. */
  size(key: string): Promise<number | undefined>;
  read(key: string, range?: ByteRange): Promise<Readable>;
  /** The key of every file under `folder/`, at any depth. */
  list(folder: string): AsyncGenerator<string>;
  /** Removes every file whose key starts with `folder/`. */
  removeFolder(folder: string): Promise<void>;
}

export const [fileStore, setFileStore] = singleton<FileStore>("file store");

function unlessMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== "ENOENT") throw error;
}

/** `drafts` is a folder on the same disk. */
export function folderStore(root: string, drafts: string): FileStore {
  const locate = (key: string): string => path.join(root, key);
  async function* list(folder: string): AsyncGenerator<string> {
    for (const entry of (await readdir(locate(folder), { withFileTypes: true }).catch(unlessMissing)) ?? []) {
      if (entry.isDirectory()) yield* list(`${folder}/${entry.name}`);
      else yield `${folder}/${entry.name}`;
    }
  }

  return {
    list,
    async write(key, content) {
      const file = locate(key);
      // Drafts are kept apart, where the sweep finds one that a killed process left.
      const draft = path.join(drafts, randomUUID());
      try {
        await mkdir(drafts, { recursive: true });
        const source = Buffer.isBuffer(content) ? Readable.from(content) : content.open();
        await pipeline(source, withPeriodicGc(), createWriteStream(draft, { flush: true }));
        await mkdir(path.dirname(file), { recursive: true });
        await rename(draft, file);
      } finally {
        await rm(draft, { force: true });
      }
    },
    size: (key) => stat(locate(key)).then(({ size }) => size, unlessMissing),
    // Opened first, so that a missing file is refused here, as it is by S3, and not by the stream later.
    read: async (key, range) => (await open(locate(key))).createReadStream(range),
    removeFolder: (folder) => rm(locate(folder), { recursive: true, force: true }),
  };
}
