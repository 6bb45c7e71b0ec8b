import { createHash } from "node:crypto";
import type { Insertable, Selectable } from "kysely";
import { DownloadError, download } from "~/.server/platform/adapters/download";
import { fileStore } from "~/.server/platform/adapters/files";
import { db, transaction } from "~/.server/platform/db/database";
import type { Tables } from "~/.server/platform/db/tables";
import { instant } from "~/.server/platform/db/values";
import { logger } from "~/.server/platform/logger";
import { morePicturesOf } from "~/domain/catalog/products.server";
import { setPictures } from "~/domain/catalog/write-product.server";
import { cleanPicture } from "~/domain/media/clean-picture.server";
import type { PictureKey } from "~/domain/media/pictures";
import { originalOf } from "~/domain/media/pictures.server";
import { PICTURE_BYTES } from "~/domain/media/posted-file";
import { unlessStorageFails } from "~/domain/media/storage.server";
import { inBatches } from "~/domain/shared/batches";
import { LIMITS } from "~/domain/shared/limits";
import type { Result } from "~/domain/shared/result";
import { ok, refuse } from "~/domain/shared/result";
import { withScratch } from "./files/scratch.server";
import { holdStored } from "./sheet-pictures.server";

type DownloadRow = Selectable<Tables["pictureDownloads"]>;

const AT_ONCE = 4;
/** Longer than a download can last. If this process dies, another takes it up afterwards. */
const CLAIM_MINUTES = 2;
/** The seconds before each further try. */
const PAUSES = [2, 10];

const FAILURES = {
  notPublic: "downloadNotPublic",
  missing: "downloadMissing",
  tooLarge: "pictureTooLarge",
  unreachable: "downloadFailed",
} as const;

/** In the transaction that saves their products. */
export async function queueDownloads(
  downloads: Pick<Insertable<Tables["pictureDownloads"]>, "url" | "productId" | "variantId" | "position">[],
): Promise<void> {
  for (const productIds of inBatches([...new Set(downloads.map(({ productId }) => productId))]))
    await db()
      .deleteFrom("pictureDownloads")
      .where("productId", "in", productIds)
      .where("failure", "is not", null)
      .execute();
  const dueAt = instant();
  for (const batch of inBatches(downloads))
    await db()
      .insertInto("pictureDownloads")
      .values(batch.map((row) => ({ ...row, dueAt })))
      .execute();
}

/** Fetches the next few pictures that are due, and returns how many there were. */
export async function downloadDue(): Promise<number> {
  // Every product's first picture comes before any product's second.
  const due = await db()
    .selectFrom("pictureDownloads")
    .selectAll()
    .where("dueAt", "<=", instant())
    .orderBy("position")
    .orderBy("id")
    .limit(AT_ONCE)
    .execute();
  await Promise.all(due.map(tryDownload));
  return due.length;
}

async function tryDownload(row: DownloadRow): Promise<void> {
  const change = (values: Partial<DownloadRow>, dueAt: string | null): Promise<boolean> =>
    transaction(
      async () =>
        (
          await db()
            .updateTable("pictureDownloads")
            .set(values)
            .where("id", "=", row.id)
            .where("dueAt", "=", dueAt)
            .executeTakeFirst()
        ).numUpdatedRows > 0,
    );
  const claim = instant(CLAIM_MINUTES);
  // Of several processes that saw the row, one changes it.
  if (!(await change({ dueAt: claim, tries: row.tries + 1 }, row.dueAt))) return;

  const fetched = await fetchPicture(row.url);
  if (fetched.ok) {
    await transaction(async () => {
      await db()
        .updateTable("products")
        .set((product) => ({ hidden: product.ref("hidden") }))
        .where("id", "=", row.productId)
        .execute();
      if (await change({ dueAt: null, picture: fetched.value }, claim)) await attach(row, fetched.value);
    });
    return;
  }
  const pause = fetched.code === "downloadFailed" || fetched.code === "storageFailed" ? PAUSES[row.tries] : undefined;
  await change(pause ? { dueAt: instant(pause / 60) } : { dueAt: null, failure: fetched.code }, claim);
}

async function fetchPicture(url: string): Promise<Result<PictureKey>> {
  const earlier = await db()
    .selectFrom("pictureDownloads")
    .select("picture")
    .where("url", "=", url)
    .where("picture", "is not", null)
    .executeTakeFirst();
  if (earlier?.picture && (await holdStored(earlier.picture))) return ok(earlier.picture);

  try {
    return await withScratch(async (scratch) => {
      const cleaned = await cleanPicture({ path: await scratch.save(download(url, PICTURE_BYTES)) });
      if (!cleaned.ok) return cleaned;
      const key = createHash("sha256").update(cleaned.value).digest("hex").slice(0, 20);
      if (await holdStored(key)) return ok(key);
      return unlessStorageFails(() =>
        fileStore()
          .write(originalOf(key), cleaned.value)
          .then(() => key),
      );
    });
  } catch (err) {
    if (err instanceof DownloadError) return refuse(FAILURES[err.failure]);
    logger.error({ err }, "A fetched picture could not be kept");
    return refuse("storageFailed");
  }
}

/** Puts it where the sheet had it among those that have arrived, which is ahead of any that the product had before. */
async function attach({ productId, variantId, position }: DownloadRow, picture: PictureKey): Promise<void> {
  if (variantId !== null) {
    await db().updateTable("variants").set({ picture }).where("id", "=", variantId).execute();
    return;
  }
  const product = await db()
    .selectFrom("products")
    .select("picture")
    .where("id", "=", productId)
    .executeTakeFirstOrThrow();
  const pictures = [product.picture ?? [], await morePicturesOf(productId)].flat();
  if (pictures.includes(picture)) return;
  const absent = await db()
    .selectFrom("pictureDownloads")
    .select("id")
    .where("productId", "=", productId)
    .where("variantId", "is", null)
    .where("position", "<", position)
    .where("picture", "is", null)
    .execute();
  await setPictures(
    productId,
    pictures.toSpliced(position - absent.length, 0, picture).slice(0, LIMITS.productPictures),
  );
}
