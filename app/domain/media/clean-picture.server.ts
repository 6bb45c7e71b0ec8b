import { open } from "node:fs/promises";
import pLimit from "p-limit";
import sharp from "sharp";
import { LIMITS } from "../shared/limits";
import { ok, type Result, refuse } from "../shared/result";
import type { Upload } from "./posted-file";

// The cache would keep uploads in memory, and each picture is decoded once anyway.
sharp.cache(false);

/** Decoding is the shop's largest use of memory, so it is done one at a time. */
export const pictureQueue = pLimit(1);

const LONGEST_SIDE = 2000;
const PHOTO_FORMATS = ["jpeg", "png", "webp", "gif", "heif", "tiff"];

export type PictureProblem =
  "pictureUnreadable" | "pictureHeic" | "pictureTooLarge" | "pictureTooManyPixels" | "storageFailed";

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

  return pictureQueue(() =>
    sharp(file, { autoOrient: true, failOn: "error" })
      .resize(LONGEST_SIDE, LONGEST_SIDE, { fit: "inside", withoutEnlargement: true })
      .flatten({ background: "white" })
      // Optimised coding would hold the whole picture in memory, to save a fifteenth of the file.
      .jpeg({ quality: 90, chromaSubsampling: "4:4:4", optimiseCoding: false })
      .toBuffer(),
  ).then(ok, unreadable);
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
