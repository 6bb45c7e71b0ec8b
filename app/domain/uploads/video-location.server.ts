import { type FileHandle, open } from "node:fs/promises";

/** MP4, MOV and 3GP files are nested boxes. Each opens with its size and a type of four letters. */
interface Box {
  type: string;
  start: number;
  contentStart: number;
  end: number;
}

const HEAD_BYTES = 8;
const LONG_HEAD_BYTES = 16;
const WAY_TO_TAGS = ["moov", "trak", "udta"];
/** Android's and 3GP's. An iPhone writes the coordinates among other tags, in `meta`. */
const LOCATION_TAGS = ["©xyz", "loci"];
/** ISO 6709, as in `+24.7136+046.6753+612.000/`. */
const COORDINATES = /[+-]\d{2}\.\d+[+-]\d{3}\.\d+([+-][\d.]+)?/g;
const MOST_TAG_BYTES = 1024 * 1024;
/** A phone's video has a few dozen on this way. A file of nothing but empty ones must not hold the shop up. */
const MOST_BOXES = 2000;

/**
 * Blanks the place where a video was filmed, which could give an anonymous sender away. No byte moves, so the file
 * plays as before, and one that names no place is unchanged.
 */
export async function eraseLocation(path: string): Promise<void> {
  const file = await open(path, "r+");
  try {
    const unread = [{ from: 0, to: (await file.stat()).size }];
    for (let count = 0, span = unread.pop(); span && count < MOST_BOXES; count++, span = unread.pop()) {
      const box = await boxAt(file, span.from, span.to);
      if (!box) continue;
      unread.push({ from: box.end, to: span.to });
      if (WAY_TO_TAGS.includes(box.type)) unread.push({ from: box.contentStart, to: box.end });
      else if (box.end - box.start <= MOST_TAG_BYTES) await eraseIn(file, box);
    }
  } finally {
    await file.close();
  }
}

async function boxAt(file: FileHandle, start: number, limit: number): Promise<Box | undefined> {
  const head = await read(file, start, LONG_HEAD_BYTES);
  // A size of 1 is followed by the real one, and 0 means all that is left.
  const written = head.readUInt32BE(0);
  const size = written === 1 ? Number(head.readBigUInt64BE(HEAD_BYTES)) : written || limit - start;
  const [contentStart, end] = [start + (written === 1 ? LONG_HEAD_BYTES : HEAD_BYTES), start + size];
  if (end < contentStart || end > limit) return undefined;
  return { type: head.toString("latin1", 4, HEAD_BYTES), start, contentStart, end };
}

async function eraseIn(file: FileHandle, { type, start, contentStart, end }: Box): Promise<void> {
  const length = end - contentStart;
  if (LOCATION_TAGS.includes(type)) {
    await file.write("free", start + 4);
    await file.write("\0".repeat(length), contentStart);
  } else if (type === "meta") {
    const tags = (await read(file, contentStart, length)).toString("latin1");
    const blanked = tags.replace(COORDINATES, (found) => found.replace(/\d/g, "0"));
    if (blanked !== tags) await file.write(blanked, contentStart, "latin1");
  }
}

async function read(file: FileHandle, position: number, length: number): Promise<Buffer> {
  return (await file.read(Buffer.alloc(length), 0, length, position)).buffer;
}
