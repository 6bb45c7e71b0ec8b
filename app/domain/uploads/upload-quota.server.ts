import type { Expression, ExpressionBuilder, SqlBool } from "kysely";
import { fileStore } from "~/.server/platform/adapters/files";
import { db, transaction } from "~/.server/platform/db/database";
import type { Tables } from "~/.server/platform/db/tables";
import { instant } from "~/.server/platform/db/values";
import { LIMITS, MEGABYTE } from "../shared/limits";
import { ok, type Result, refuse } from "../shared/result";
import { MINUTES_PER_DAY } from "../shared/time";
import { uploadFolder } from "./uploads.server";

const MOST_UNATTACHED = 10;
const UNATTACHED_LIFE_MINUTES = MINUTES_PER_DAY;

function isUnattached(upload: ExpressionBuilder<Tables, "uploads">): Expression<SqlBool> {
  const cartLine = upload
    .selectFrom("cartLines")
    .select("cartLines.id")
    .where((line) =>
      line.or([line("videoId", "=", line.ref("uploads.id")), line("cardPictureId", "=", line.ref("uploads.id"))]),
    );
  return upload.and([upload("isOrdered", "=", 0), upload.not(upload.exists(cartLine))]);
}

/**
 * Files that are on no order share a quota. A new one pushes out the oldest that are on no cart line either, and
 * is refused only when the cart's own files leave no room. Returns the ids pushed out.
 */
export async function evictToFitQuota(customerId: number, size: number): Promise<Result<string[], "uploadQuota">> {
  const files = await db()
    .selectFrom("uploads")
    .select(["id", "size"])
    .select((upload) => upload.case().when(isUnattached(upload)).then(1).else(0).end().as("unattached"))
    .where("isOrdered", "=", 0)
    .where("customerId", "=", customerId)
    .orderBy("createdAt")
    .execute();
  const spare = files.filter(({ unattached }) => Number(unattached) === 1);
  let excess = files.reduce((total, file) => total + file.size, size) - LIMITS.uploadQuotaMegabytes * MEGABYTE;

  const evicted: string[] = [];
  for (const file of spare) {
    if (excess <= 0 && spare.length - evicted.length < MOST_UNATTACHED) break;
    evicted.push(file.id);
    excess -= file.size;
  }
  if (excess > 0) return refuse("uploadQuota");
  if (evicted.length > 0) await db().deleteFrom("uploads").where("id", "in", evicted).execute();
  return ok(evicted);
}

/** Removes unattached files after a day, and a deleted account's at once. */
export async function sweepUploads(): Promise<void> {
  const swept = await transaction(() =>
    db()
      .deleteFrom("uploads")
      .where(isUnattached)
      .where((upload) =>
        upload.or([
          upload("createdAt", "<=", instant(-UNATTACHED_LIFE_MINUTES)),
          upload.exists(
            upload
              .selectFrom("customers")
              .select("customers.id")
              .whereRef("customers.id", "=", "uploads.customerId")
              .where("deletedAt", "is not", null),
          ),
        ]),
      )
      .returning("id")
      .execute(),
  );
  await removeUploadFiles(swept.map(({ id }) => id));
}

export async function removeUploadFiles(ids: string[]): Promise<void> {
  for (const id of ids) await fileStore().removeFolder(uploadFolder(id));
}
