import sharp from "sharp";
import { db, transaction } from "~/.server/platform/db/database";
import type { Tables } from "~/.server/platform/db/tables";
import { flag } from "~/.server/platform/db/values";
import type { PictureKey } from "./pictures";
import { PICTURE_SIZES } from "./pictures";
import { readPicture } from "./pictures.server";

/** Each batch empties the page cache once. */
const AT_ONCE = 8;

/** The size that a phone's listing shows. */
const USUAL_SIZE = 320;

/** Makes the sizes of products' first pictures before any shopper asks, and returns how many pictures it took. */
export async function preparePictures(signal?: AbortSignal): Promise<number> {
  const waiting = await db()
    .selectFrom("products")
    .select("picture")
    .distinct()
    .where("picture", "is not", null)
    .where(({ not, exists, selectFrom }) =>
      not(exists(selectFrom("pictureLooks").select("key").whereRef("key", "=", "products.picture"))),
    )
    .$narrowType<{ picture: PictureKey }>()
    .limit(AT_ONCE)
    .execute();

  const rows: Tables["pictureLooks"][] = [];
  for (const { picture } of waiting) if (!signal?.aborted) rows.push(await prepare(picture));
  if (rows.length > 0)
    await transaction(() =>
      db()
        .insertInto("pictureLooks")
        .values(rows)
        .onConflict((conflict) => conflict.doNothing())
        .execute(),
    );
  return rows.length;
}

/** One size at a time, so that a shopper's request gets its turn between them. */
async function prepare(key: PictureKey): Promise<Tables["pictureLooks"]> {
  const webp = await readPicture({ key, size: USUAL_SIZE, format: "webp" });
  const avif = await readPicture({ key, size: USUAL_SIZE, format: "avif" });
  // A picture whose file is lost must not hold up the rest.
  if (!webp || !avif) return { key, colour: null, hasAvif: 0 };

  const hasAvif = avif.length < webp.length;
  for (const size of PICTURE_SIZES) await readPicture({ key, size, format: hasAvif ? "avif" : "webp" });
  return { key, colour: await mainColourOf(webp), hasAvif: flag(hasAvif) };
}

export async function mainColourOf(picture: Buffer | string): Promise<string> {
  return `#${(await sharp(picture).resize(1, 1).removeAlpha().toColourspace("srgb").raw().toBuffer()).toString("hex")}`;
}
