import { type FileHandle, open } from "node:fs/promises";
import type { Box } from "./video-boxes.server";
import { boxAt, MOST_BOXES, readBytes } from "./video-boxes.server";

const WAY_TO_TAGS = ["moov", "trak", "udta"];
/** Android's and 3GP's. An iPhone writes the coordinates among other tags, in `meta`. */
const LOCATION_TAGS = ["©xyz", "loci"];
/** ISO 6709, as in `+24.7136+046.6753+612.000/`. */
const COORDINATES = /[+-]\d{2}\.\d+[+-]\d{3}\.\d+([+-][\d.]+)?/g;
const MOST_TAG_BYTES = 1024 * 1024;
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

async function eraseIn(file: FileHandle, { type, start, contentStart, end }: Box): Promise<void> {
  const length = end - contentStart;
  if (LOCATION_TAGS.includes(type)) {
    await file.write("free", start + 4);
    await file.write("\0".repeat(length), contentStart);
  } else if (type === "meta") {
    const tags = (await readBytes(file, contentStart, length)).toString("latin1");
    const blanked = tags.replace(COORDINATES, (found) => found.replace(/\d/g, "0"));
    if (blanked !== tags) await file.write(blanked, contentStart, "latin1");
  }
}
