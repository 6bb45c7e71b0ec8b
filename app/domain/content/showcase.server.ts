import { readBilingual } from "~/.server/db/values";
import { shownRows } from "../curated.server";
import type { Exhibit, Slide } from "./showcase";

async function listExhibits(table: "cardDesigns" | "galleryPhotos"): Promise<Exhibit[]> {
  const rows = await shownRows(table);
  return rows.map((row) => ({ id: row.id, name: readBilingual(row, "name"), picture: row.picture }));
}

export const listCardDesigns = (): Promise<Exhibit[]> => listExhibits("cardDesigns");
export const listGallery = (): Promise<Exhibit[]> => listExhibits("galleryPhotos");

export async function listSlides(): Promise<Slide[]> {
  const rows = await shownRows("slides");
  return rows.map((row) => ({
    id: row.id,
    title: readBilingual(row, "title"),
    text: readBilingual(row, "text"),
    action: readBilingual(row, "action"),
    path: row.path,
    background: row.background,
    picture: row.picture,
  }));
}
