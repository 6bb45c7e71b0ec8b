import type { Expression, ExpressionBuilder, SqlBool } from "kysely";
import { fileStore } from "~/.server/platform/adapters/files";
import { db, transaction } from "~/.server/platform/db/database";
import type { Tables } from "~/.server/platform/db/tables";
import { instant } from "~/.server/platform/db/values";
import { inBatches } from "~/domain/shared/batches";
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
  await deleteUploads(evicted);
  return ok(evicted);
}

/** Removes unattached files after a day, and a deleted account's at once. */
export async function sweepUploads(): Promise<void> {
  const swept = await transaction(async () => {
    const deleted = db().selectFrom("customers").select("id").where("deletedAt", "is not", null);
    // An update that changes nothing locks them, so that none is put on an order meanwhile.
    const rows = await db()
      .updateTable("uploads")
      .set({ isOrdered: 0 })
      .where(isUnattached)
      .where((upload) =>
        upload("createdAt", "<=", instant(-UNATTACHED_LIFE_MINUTES)).or(
          upload.exists(deleted.where("id", "=", upload.ref("uploads.customerId"))),
        ),
      )
      .returning("id")
      .execute();
    const ids = rows.map(({ id }) => id);
    await deleteUploads(ids);
    return ids;
  });
  await removeUploadFiles(swept);
}

/** An order that was called off names its files until they go, so that it can be ordered again meanwhile. */
async function deleteUploads(ids: string[]): Promise<void> {
  for (const batch of inBatches(ids)) {
    for (const column of ["videoId", "cardPictureId"] as const)
      await db().updateTable("orderLines").set(column, null).where(column, "in", batch).execute();
    await db().deleteFrom("uploads").where("id", "in", batch).execute();
  }
}

export async function removeUploadFiles(ids: string[]): Promise<void> {
  for (const id of ids) await fileStore().removeFolder(uploadFolder(id));
}
