import { open } from "node:fs/promises";
import pLimit from "p-limit";
import type { Metadata } from "sharp";
import sharp from "sharp";
import { MEGABYTE } from "~/domain/shared/limits";
import { LIMITS } from "../shared/limits";
import { ok, type Result, refuse } from "../shared/result";
import type { Upload } from "./posted-file";

// The cache would keep uploads in memory, and each picture is decoded once anyway.
sharp.cache(false);

/** Decoding is the shop's largest use of memory, so it is done one at a time. */
export const pictureQueue = pLimit(1);

const LONGEST_SIDE = 2000;
const MOST_DECODED_BYTES = 180 * MEGABYTE;
const PHOTO_FORMATS = ["jpeg", "png", "webp", "gif", "heif", "tiff"];

export type PictureProblem =
  | "pictureUnreadable"
  | "pictureHeic"
  | "pictureTooLarge"
  | "pictureTooManyPixels"
  | "pictureTooHeavy"
  | "storageFailed";

/** Re-encodes a photograph as an upright JPEG with no metadata, going by its content and never by its name. */
export async function cleanPicture(upload: Upload): Promise<Result<Buffer, PictureProblem>> {
  if (upload === "tooLarge") return refuse("pictureTooLarge");
  if (upload === "noRoom") return refuse("storageFailed");
  const file = upload.path;
  const unreadable = async (): Promise<Result<never, PictureProblem>> =>
    refuse((await isHeic(file)) ? "pictureHeic" : "pictureUnreadable");

  const header = await sharp(file, { limitInputPixels: false })
    .metadata()
    .catch(() => undefined);
  if (!header || !PHOTO_FORMATS.includes(header.format)) return unreadable();
  if (header.width * header.height > LIMITS.pictureMegapixels * 1_000_000) return refuse("pictureTooManyPixels");
  if (header.isProgressive && decodedBytes(header) > MOST_DECODED_BYTES) return refuse("pictureTooHeavy");

  return pictureQueue(() =>
    sharp(file, { autoOrient: true, failOn: "error" })
      .resize(LONGEST_SIDE, LONGEST_SIDE, { fit: "inside", withoutEnlargement: true })
      .flatten({ background: "white" })
      // Optimised coding would hold the whole picture in memory, to save a fifteenth of the file.
      .jpeg({ quality: 90, chromaSubsampling: "4:4:4", optimiseCoding: false })
      .toBuffer(),
  ).then(ok, unreadable);
}

/** A progressive JPEG or an interlaced PNG is held whole while it is decoded. Any other is read in strips. */
function decodedBytes({ format, width, height, channels, depth, chromaSubsampling }: Metadata): number {
  const samples = width * height * (chromaSubsampling === "4:2:0" ? 1.5 : channels);
  return samples * (format === "jpeg" || depth === "ushort" ? 2 : 1);
}

/** iPhones save HEIC, which sharp's prebuilt binaries cannot decode. */
async function isHeic(file: string): Promise<boolean> {
  const handle = await open(file);
  try {
    const { buffer } = await handle.read(Buffer.alloc(32), 0, 32, 0);
    return /^.{4}ftyp.*(heic|heix|hevc|heim|heis)/s.test(buffer.toString("latin1"));
  } finally {
    await handle.close();
  }
}
