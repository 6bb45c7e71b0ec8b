import { randomUUID } from "node:crypto";
import { createReadStream, createWriteStream } from "node:fs";
import { mkdir, rename, rm, stat } from "node:fs/promises";
import path from "node:path";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { reclaiming } from "../reclaim";
import { singleton } from "../singleton";

/** Byte offsets, both included. */
export interface ByteRange {
  start: number;
  end: number;
}

/** Where uploads live. Keys are slash-separated and always made by the shop, never taken from a request. */
export interface FileStore {
  /** Stores the whole file or nothing. */
  write(key: string, content: Buffer | Readable): Promise<void>;
  /** The size in bytes, or `undefined` when there is no such file. */
  size(key: string): Promise<number | undefined>;
  read(key: string, range?: ByteRange): Promise<Readable>;
  /** Removes every file whose key starts with `folder/`. */
  removeFolder(folder: string): Promise<void>;
}

export const [fileStore, setFileStore] = singleton<FileStore>("file store");

export function folderStore(root: string): FileStore {
  const locate = (key: string): string => path.join(root, key);
  return {
    async write(key, content) {
      const file = locate(key);
      const draft = `${file}.${randomUUID()}.part`;
      await mkdir(path.dirname(file), { recursive: true });
      try {
        const source = Buffer.isBuffer(content) ? Readable.from(content) : content;
        await pipeline(source, reclaiming(), createWriteStream(draft, { flush: true }));
        await rename(draft, file);
      } finally {
        await rm(draft, { force: true });
      }
    },
    size: (key) =>
      stat(locate(key)).then(
        ({ size }) => size,
        (error: NodeJS.ErrnoException) => (error.code === "ENOENT" ? undefined : Promise.reject(error)),
      ),
    read: async (key, range) => createReadStream(locate(key), range),
    removeFolder: (folder) => rm(locate(folder), { recursive: true, force: true }),
  };
}
