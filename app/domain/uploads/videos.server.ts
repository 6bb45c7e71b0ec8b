import { fileStore } from "~/.server/platform/adapters/files";
import { db, transaction } from "~/.server/platform/db/database";
import { cleanPicture } from "../media/clean-picture.server";
import type { Upload } from "../media/posted-file";
import { done, type Result } from "../shared/result";
import type { StoredUpload } from "./upload";
import { uploadKey } from "./uploads.server";

/** Gives a video the sender's own thumbnail, when the shop could not take a frame from it. */
export async function supplyThumbnail(video: StoredUpload, picture: Upload): Promise<Result> {
  if (video.hasThumbnail) return done;
  const cleaned = await cleanPicture(picture);
  if (!cleaned.ok) return { ...cleaned, field: "thumbnail" };
  await fileStore().write(uploadKey(video.id, "thumbnail"), cleaned.value);
  await transaction(() => db().updateTable("uploads").set({ hasThumbnail: 1 }).where("id", "=", video.id).execute());
  return done;
}

/** Which of these videos were recorded on the spot, and not chosen from the phone. */
export async function recordingsAmong(ids: string[]): Promise<Set<string>> {
  if (ids.length === 0) return new Set();
  const rows = await db()
    .selectFrom("uploads")
    .select("id")
    .where("id", "in", ids)
    .where("kind", "=", "recordedVideo")
    .execute();
  return new Set(rows.map(({ id }) => id));
}
