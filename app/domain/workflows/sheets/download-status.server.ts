import { db, transaction } from "~/.server/platform/db/database";
import { instant, readBilingual } from "~/.server/platform/db/values";
import type { ProblemCode } from "~/domain/shared/result";
import type { Bilingual } from "~/i18n/locale";

export interface DownloadStatus {
  waiting: number;
  fetched: number;
  failed: number;
  /** The first of those that failed. */
  failures: { id: number; productId: number; name: Bilingual; url: string; code: ProblemCode }[];
}

const MOST_LISTED = 100;

export async function downloadStatus(): Promise<DownloadStatus> {
  const counts = await db()
    .selectFrom("pictureDownloads")
    .select(({ fn }) => [
      fn.count<number>("dueAt").as("waiting"),
      fn.count<number>("picture").as("fetched"),
      fn.count<number>("failure").as("failed"),
    ])
    .executeTakeFirstOrThrow();
  const rows = await db()
    .selectFrom("pictureDownloads")
    .innerJoin("products", "products.id", "pictureDownloads.productId")
    .select(["pictureDownloads.id", "productId", "nameEn", "nameAr", "url", "failure"])
    .where("failure", "is not", null)
    .orderBy("pictureDownloads.id")
    .limit(MOST_LISTED)
    .execute();
  return {
    ...counts,
    failures: rows.map((row) => ({
      id: row.id,
      productId: row.productId,
      name: readBilingual(row, "name"),
      url: row.url,
      code: row.failure as ProblemCode,
    })),
  };
}

export async function retryDownloads(): Promise<void> {
  await transaction(() =>
    db()
      .updateTable("pictureDownloads")
      .set({ dueAt: instant(), tries: 0, failure: null })
      .where("failure", "is not", null)
      .execute(),
  );
}

export async function dismissFailedDownloads(): Promise<void> {
  await transaction(() => db().deleteFrom("pictureDownloads").where("failure", "is not", null).execute());
}
