import { fileTypeFromFile } from "file-type";
import sharp from "sharp";
import { contentOf, type FileContent, fileStore } from "~/.server/platform/adapters/files";
import { grabFrame } from "~/.server/platform/adapters/video-frames";
import { db, transaction } from "~/.server/platform/db/database";
import { flag, instant } from "~/.server/platform/db/values";
import { lockCustomer } from "../customers/lock.server";
import { cleanPicture, pictureQueue } from "../media/clean-picture.server";
import type { Upload } from "../media/posted-file";
import { unlessStorageFails } from "../media/storage.server";
import { consumeRateLimit } from "../rate-limits/rate-limits.server";
import { ok, type Result, refuse } from "../shared/result";
import { newSecret } from "../shared/secrets.server";
import type { StoredUpload, UploadKind } from "./upload";
import { evictToFitQuota, removeUploadFiles } from "./upload-quota.server";
import { type UploadRow, uploadKey } from "./uploads.server";
import { holdsFootage } from "./video-boxes.server";
import { eraseLocation } from "./video-location.server";

/** By what the content is, to what it is served as. */
const VIDEO_TYPES: Record<string, string | undefined> = {
  mp4: "video/mp4",
  m4v: "video/mp4",
  mov: "video/quicktime",
  webm: "video/webm",
  "3gp": "video/3gpp",
  "3g2": "video/3gpp2",
};

const THUMBNAIL_SIDE = 480;

interface Prepared {
  contentType: string;
  content: FileContent;
  thumbnail?: Buffer;
}

/** Checks a private file by its content and stores it, attached to nothing yet. */
export async function storeUpload(customerId: number, kind: UploadKind, upload: Upload): Promise<Result<StoredUpload>> {
  const allowed = await consumeRateLimit("uploadPerCustomer", customerId);
  if (!allowed.ok) return { ...allowed, field: kind };
  const isVideo = kind === "video" || kind === "recordedVideo";
  const prepared = await (isVideo ? prepareVideo(upload) : preparePicture(upload));
  if (!prepared.ok) return { ...prepared, field: kind };

  const row = rowOf(customerId, kind, prepared.value);
  // The row comes first, so that the sweep finds the files of an upload that fails halfway.
  const evicted = await transaction(async () => {
    await lockCustomer(customerId);
    const room = await evictToFitQuota(customerId, row.size);
    if (room.ok) await db().insertInto("uploads").values(row).execute();
    return room;
  });
  if (!evicted.ok) return { ...evicted, field: kind };
  await removeUploadFiles(evicted.value);
  const stored = await writeFiles(row.id, prepared.value);
  return stored.ok ? stored : { ...stored, field: kind };
}

/** Stores a picture that the shop took for a customer. It is theirs to see, and outside their limits. */
export async function storeShopPicture(customerId: number, upload: Upload): Promise<Result<StoredUpload>> {
  const prepared = await preparePicture(upload);
  if (!prepared.ok) return prepared;
  const row = rowOf(customerId, "arrangement", prepared.value);
  await transaction(() => db().insertInto("uploads").values(row).execute());
  return writeFiles(row.id, prepared.value);
}

function rowOf(customerId: number, kind: UploadRow["kind"], prepared: Prepared): Omit<UploadRow, "isOrdered"> {
  const { contentType, content, thumbnail } = prepared;
  const size = Buffer.isBuffer(content) ? content.length : content.size;
  return {
    id: newSecret(),
    customerId,
    kind,
    contentType,
    size,
    hasThumbnail: flag(!!thumbnail),
    createdAt: instant(),
  };
}

async function writeFiles(id: string, { content, thumbnail }: Prepared): Promise<Result<StoredUpload>> {
  const stored = await unlessStorageFails(async () => {
    // The small one first: the file's own presence then means that the upload is whole.
    if (thumbnail) await fileStore().write(uploadKey(id, "thumbnail"), thumbnail);
    await fileStore().write(uploadKey(id, "file"), content);
    return { id, hasThumbnail: thumbnail !== undefined };
  });
  if (stored.ok) return stored;
  // Where the store is away even this fails, and the row is left for the sweep.
  const cleared = await unlessStorageFails(() => removeUploadFiles([id]));
  if (cleared.ok) await transaction(() => db().deleteFrom("uploads").where("id", "=", id).execute());
  return stored;
}

async function prepareVideo(upload: Upload): Promise<Result<Prepared>> {
  if (upload === "tooLarge") return refuse("videoTooLarge");
  if (upload === "noRoom") return refuse("storageFailed");
  const contentType = VIDEO_TYPES[(await fileTypeFromFile(upload.path))?.ext ?? ""];
  if (!contentType || !(await holdsFootage(upload.path, contentType === VIDEO_TYPES.webm)))
    return refuse("videoUnreadable");
  if (contentType !== VIDEO_TYPES.webm) await eraseLocation(upload.path);
  return ok({
    contentType,
    content: await contentOf(upload.path),
    thumbnail: await grabFrame(upload.path, contentType),
  });
}

async function preparePicture(upload: Upload): Promise<Result<Prepared>> {
  const cleaned = await cleanPicture(upload);
  if (!cleaned.ok) return cleaned;
  const picture = cleaned.value;
  const thumbnail = await pictureQueue(() =>
    sharp(picture).resize(THUMBNAIL_SIDE, THUMBNAIL_SIDE, { fit: "inside" }).jpeg().toBuffer(),
  );
  return ok({ contentType: "image/jpeg", content: picture, thumbnail });
}
