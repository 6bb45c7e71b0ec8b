import { spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import sharp from "sharp";
import { config } from "~/.server/platform/config";

const block = (width, height, background) => sharp({ create: { width, height, background, channels: 3 } });

/** As a phone saves a portrait: pixels on their side, an orientation tag and a position. Upright, red is on top. */
export async function portraitPhoto() {
  const redHalf = await block(600, 900, "red").png().toBuffer();
  return block(1200, 900, "blue")
    .composite([{ input: redHalf, left: 0, top: 0 }])
    .withExif({ IFD3: { GPSLatitudeRef: "N", GPSLatitude: "24/1 42/1 49/1" } })
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
}

export const plainPicture = (width = 400, height = 300) => block(width, height, "pink").png().toBuffer();

/** The opening box of a HEIC file, as an iPhone writes it. */
export const HEIC_BYTES = Buffer.concat([
  Buffer.from("\0\0\0\x18ftypheic\0\0\0\0mif1heic", "latin1"),
  Buffer.alloc(200),
]);

/** The bytes as the body reader hands them to the domain. */
export function asUpload(bytes) {
  const file = path.join(config().DATA_DIR, randomUUID());
  writeFileSync(file, bytes);
  return { path: file };
}

/** A second of ffmpeg's test pattern: mp4, mov, webm or 3gp. */
export const videoClip = (extension) => readFileSync(`tests/support/videos/clip.${extension}`);

export const HAS_FFMPEG = spawnSync("ffmpeg", ["-version"]).status === 0;
