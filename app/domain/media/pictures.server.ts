import { randomBytes } from "node:crypto";
import { buffer } from "node:stream/consumers";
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

/** Makes a size the first time that it is asked for, and keeps it. */
export async function readPicture({ key, size, format }: PictureVariant): Promise<Buffer | undefined> {
  const variant = `${folderOf(key)}/${size}.${format}`;
  const kept = await readWhole(variant);
  if (kept) return kept;

  const made = await pictureQueue(async () => {
    const original = await readWhole(originalOf(key));
    if (!original) return undefined;
    const resized = sharp(original).resize(size, size, { fit: "outside", withoutEnlargement: true });
    return (
      format === "webp" ? resized.webp({ quality: 76 }) : resized.jpeg({ quality: 80, mozjpeg: true })
    ).toBuffer();
  });
  // On a full disk it is still served, and made again next time.
  if (made) await unlessStorageFails(() => fileStore().write(variant, made));
  return made;
}

async function readWhole(key: string): Promise<Buffer | undefined> {
  return (await fileStore().size(key)) === undefined ? undefined : buffer(await fileStore().read(key));
}
