import { fileStore } from "~/.server/platform/adapters/files";
import { db } from "~/.server/platform/db/database";
import { isPictureKey, type PictureKey } from "../media/pictures";
import { removePicture } from "../media/pictures.server";
import { getSettings } from "../settings/settings.server";
import { addDays, type Day, dayOf } from "../shared/time";

// A picture is stored before any row names it, and an open form or an exported sheet may name it after the last row
// has stopped. So the sweep first marks one that is unused, with an empty file named after the day, and removes it
// only if it is still unused much later. Marks are in the store and not in a table, so that a copy of the database
// that shares the store cannot remove what this one uses: each sweep clears the marks on its own pictures.

const DAYS_KEPT = 30;

/** With the logo, everything that names a picture. A cart line shows its product's and its card's. */
const PICTURE_COLUMNS = [
  ["products", "picture"],
  ["productPictures", "picture"],
  ["variants", "picture"],
  ["occasions", "picture"],
  ["addons", "picture"],
  ["cardDesigns", "picture"],
  ["slides", "picture"],
  ["galleryPhotos", "picture"],
  ["orderLines", "picture"],
  ["orderLines", "cardImage"],
  ["customers", "avatar"],
  ["reviews", "picture"],
  ["seasons", "picture"],
] as const;

const marksOf = (key: PictureKey): string => `pictures/${key}/unused`;
const markOf = (key: PictureKey, day: Day): string => `${marksOf(key)}/${day}`;

/** Removes the pictures that nothing has used for `DAYS_KEPT`. */
export async function sweepPictures(): Promise<void> {
  const today = dayOf(new Date());
  const stored = await storedPictures();
  const used = await usedPictures();
  for (const [key, markedOn] of stored) {
    if (used.has(key)) {
      if (markedOn) await unmarkPicture(key);
    } else if (!markedOn) {
      await fileStore().write(markOf(key, today), Buffer.alloc(0));
    } else if (addDays(markedOn, DAYS_KEPT) <= today) {
      const isSparedSince = (await fileStore().size(markOf(key, markedOn))) === undefined;
      if (!isSparedSince) await removePicture(key);
    }
  }
}

/** Starts a picture's time again, for whoever is about to put it back in use. */
export function unmarkPicture(key: PictureKey): Promise<void> {
  return fileStore().removeFolder(marksOf(key));
}

/** Each with the day of its mark, if it has one. */
async function storedPictures(): Promise<Map<PictureKey, Day | undefined>> {
  const stored = new Map<PictureKey, Day | undefined>();
  for await (const file of fileStore().list("pictures")) {
    const [, key = "", markedOn] = /^pictures\/(\w+)\/(?:unused\/(\d{4}-\d\d-\d\d)$)?/.exec(file) ?? [];
    if (isPictureKey(key)) stored.set(key, markedOn ?? stored.get(key));
  }
  return stored;
}

async function usedPictures(): Promise<Set<PictureKey | null>> {
  const used = new Set([(await getSettings()).logo]);
  for (const [table, column] of PICTURE_COLUMNS) {
    const rows = await db().selectFrom(table).select(`${column} as key`).distinct().execute();
    for (const { key } of rows) used.add(key);
  }
  return used;
}
