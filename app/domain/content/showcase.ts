import type { Bilingual } from "~/i18n/locale";
import type { PictureKey } from "../media/pictures";

/** A card design or a gallery photo. */
export interface GalleryItem {
  id: number;
  name: Bilingual;
  picture: PictureKey;
}

export interface Slide {
  id: number;
  title: Bilingual;
  text: Bilingual;
  action: Bilingual;
  path: string;
  background: string;
  picture: PictureKey;
}

/** In their usual order. `featured` is a season's occasion. */
export const HOME_SECTIONS = ["featured", "occasions", "topSelling", "newest", "freshPicks"] as const;
export type HomeSection = (typeof HOME_SECTIONS)[number];

export interface Season {
  /** It leads to the occasion. */
  banner: Omit<Slide, "path">;
  occasionId: number | null;
  /** Every section, with the season's own choices first. */
  sections: HomeSection[];
}
