import { readBilingual } from "~/.server/platform/db/values";
import { visibleRows } from "../shared/curated.server";
import type { GalleryItem, Slide } from "./showcase";

async function listGalleryItems(table: "cardDesigns" | "galleryPhotos"): Promise<GalleryItem[]> {
  const rows = await visibleRows(table);
  return rows.map((row) => ({ id: row.id, name: readBilingual(row, "name"), picture: row.picture }));
}

export const listCardDesigns = (): Promise<GalleryItem[]> => listGalleryItems("cardDesigns");
export const listGallery = (): Promise<GalleryItem[]> => listGalleryItems("galleryPhotos");

export async function listSlides(): Promise<Slide[]> {
  const rows = await visibleRows("slides");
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
