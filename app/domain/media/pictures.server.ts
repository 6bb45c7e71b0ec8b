import { randomBytes } from "node:crypto";
import { buffer } from "node:stream/consumers";
import type { Sharp } from "sharp";
import sharp from "sharp";
import { fileStore } from "~/.server/platform/adapters/files";
import type { Result } from "../shared/result";
import { cleanPicture, type PictureProblem, pictureQueue } from "./clean-picture.server";
import type { PictureKey, PictureVariant } from "./pictures";
import type { Upload } from "./posted-file";
import { unlessStorageFails } from "./storage.server";

const folderOf = (key: PictureKey): string => `pictures/${key}`;
export const originalOf = (key: PictureKey): string => `${folderOf(key)}/original.jpg`;

export async function storePicture(upload: Upload): Promise<Result<PictureKey, PictureProblem>> {
  const cleaned = await cleanPicture(upload);
  if (!cleaned.ok) return cleaned;
  const key = randomBytes(10).toString("hex");
  return unlessStorageFails(() =>
    fileStore()
      .write(originalOf(key), cleaned.value)
      .then(() => key),
  );
}

export function removePicture(key: PictureKey): Promise<void> {
  return fileStore().removeFolder(folderOf(key));
}

const ENCODERS: Record<PictureVariant["format"], (picture: Sharp) => Sharp> = {
  avif: (picture) => picture.avif({ quality: 48, effort: 3, chromaSubsampling: "4:2:0" }),
  webp: (picture) => picture.webp({ quality: 76 }),
  jpg: (picture) => picture.jpeg({ quality: 80, mozjpeg: true }),
};

const beingMade = new Map<string, Promise<Buffer | undefined>>();

/** Makes a size the first time that it is asked for, once however many ask, and keeps it. */
export async function readPicture(variant: PictureVariant): Promise<Buffer | undefined> {
  const file = `${folderOf(variant.key)}/${variant.size}.${variant.format}`;
  const reading =
    beingMade.get(file) ??
    readWhole(file)
      .then((kept) => kept ?? makeSize(variant, file))
      .finally(() => beingMade.delete(file));
  beingMade.set(file, reading);
  return reading;
}

async function makeSize({ key, size, format }: PictureVariant, file: string): Promise<Buffer | undefined> {
  const made = await pictureQueue(async () => {
    const original = await readWhole(originalOf(key));
    return (
      original &&
      ENCODERS[format](sharp(original).resize(size, size, { fit: "outside", withoutEnlargement: true })).toBuffer()
    );
  });
  // On a full disk it is still served, and made again next time.
  if (made) await unlessStorageFails(() => fileStore().write(file, made));
  return made;
}

async function readWhole(key: string): Promise<Buffer | undefined> {
  return (await fileStore().size(key)) === undefined ? undefined : buffer(await fileStore().read(key));
}
