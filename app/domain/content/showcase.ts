import type { PictureKey } from "../media/pictures";
import type { Bilingual } from "../text/locale";

/** A card design or a gallery photo. */
export interface Exhibit {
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
