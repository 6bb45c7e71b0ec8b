import { type FileHandle, open } from "node:fs/promises";

/** MP4, MOV and 3GP files are nested boxes. Each opens with its size and a type of four letters. */
export interface Box {
  type: string;
  start: number;
  contentStart: number;
  end: number;
}

const HEAD_BYTES = 8;
const LONG_HEAD_BYTES = 16;

/** A phone's video has a few dozen on this way. A file of nothing but empty ones must not hold the shop up. */
export const MOST_BOXES = 2000;

export async function boxAt(file: FileHandle, start: number, limit: number): Promise<Box | undefined> {
  const head = await readBytes(file, start, LONG_HEAD_BYTES);
  // A size of 1 is followed by the real one, and 0 means all that is left.
  const written = head.readUInt32BE(0);
  const size = written === 1 ? Number(head.readBigUInt64BE(HEAD_BYTES)) : written || limit - start;
  const [contentStart, end] = [start + (written === 1 ? LONG_HEAD_BYTES : HEAD_BYTES), start + size];
  if (end < contentStart || end > limit) return undefined;
  return { type: head.toString("latin1", 4, HEAD_BYTES), start, contentStart, end };
}

export async function readBytes(file: FileHandle, position: number, length: number): Promise<Buffer> {
  return (await file.read(Buffer.alloc(length), 0, length, position)).buffer;
}

/** WebM's first frames follow its header, in an element with this id. */
const WEBM_CLUSTER = Buffer.from("1f43b675", "hex");
const WEBM_HEADER_BYTES = 256 * 1024;

/** Whether there is a film behind the few bytes that name the format: its frames, and the index that a player needs. */
export async function holdsFootage(path: string, isWebm: boolean): Promise<boolean> {
  const file = await open(path);
  try {
    if (isWebm) return (await readBytes(file, 0, WEBM_HEADER_BYTES)).includes(WEBM_CLUSTER);
    const { size } = await file.stat();
    const missing = new Set(["moov", "mdat"]);
    let box = await boxAt(file, 0, size);
    for (
      let count = 0;
      box && missing.size > 0 && count < MOST_BOXES;
      count++, box = await boxAt(file, box.end, size)
    ) {
      if (box.end > box.contentStart) missing.delete(box.type);
    }
    return missing.size === 0;
  } finally {
    await file.close();
  }
}
