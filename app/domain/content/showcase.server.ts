import type { Selectable } from "kysely";
import { db } from "~/.server/platform/db/database";
import type { Tables } from "~/.server/platform/db/tables";
import { readBilingual } from "~/.server/platform/db/values";
import { dayOf } from "~/domain/shared/time";
import { visibleRows } from "../shared/curated.server";
import type { GalleryItem, Season, Slide } from "./showcase";
import { HOME_SECTIONS } from "./showcase";

async function listGalleryItems(table: "cardDesigns" | "galleryPhotos"): Promise<GalleryItem[]> {
  const rows = await visibleRows(table);
  return rows.map((row) => ({ id: row.id, name: readBilingual(row, "name"), picture: row.picture }));
}

export const listCardDesigns = (): Promise<GalleryItem[]> => listGalleryItems("cardDesigns");
export const listGallery = (): Promise<GalleryItem[]> => listGalleryItems("galleryPhotos");

function toBanner(row: Omit<Selectable<Tables["slides"]>, "path" | "position" | "hidden">): Season["banner"] {
  const { id, background, picture } = row;
  return {
    id,
    title: readBilingual(row, "title"),
    text: readBilingual(row, "text"),
    action: readBilingual(row, "action"),
    background,
    picture,
  };
}

export async function listSlides(): Promise<Slide[]> {
  return (await visibleRows("slides")).map((row) => ({ ...toBanner(row), path: row.path }));
}

/** Of several that include today, it is the one that began last. */
export async function currentSeason(): Promise<Season | undefined> {
  const today = dayOf(new Date());
  const seasons = db().selectFrom("seasons").selectAll().where("firstDay", "<=", today).where("lastDay", ">=", today);
  const row = await seasons.orderBy("firstDay", "desc").orderBy("id", "desc").executeTakeFirst();
  if (!row) return undefined;
  const chosen = [row.firstSection, row.secondSection, row.thirdSection].filter((section) => section !== null);

  return {
    banner: toBanner(row),
    occasionId: row.occasionId,
    sections: [...new Set([...chosen, ...HOME_SECTIONS])],
  };
}
