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
