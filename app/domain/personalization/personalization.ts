import type { Bilingual } from "~/i18n/locale";
import type { PictureKey } from "../media/pictures";
import type { StoredUpload } from "../uploads/upload";

/** What a shopper chose to go with one line. */
export interface PersonalizationChoice {
  cardDesignId?: number;
  /** The shopper's own picture, which takes the design's place. */
  cardPictureId?: string;
  message?: string;
  link?: string;
  videoId?: string;
}

/** The same, as it is shown. */
export interface Personalization {
  cardDesign?: { id: number; name: Bilingual; picture: PictureKey };
  cardPictureId?: string;
  message?: string;
  link?: string;
  video?: StoredUpload;
}

export function toChoice({
  cardDesign,
  video,
  ...plain
}: Omit<Personalization, "cardDesign"> & { cardDesign?: { id: number } }): PersonalizationChoice {
  return { ...plain, cardDesignId: cardDesign?.id, videoId: video?.id };
}

export function isPersonalized(personalization: object): boolean {
  return Object.values(personalization).some((value) => value !== undefined);
}

/** Counts as a reader would: an emoji, a letter with its vowel marks, and a line break are each one. */
export function countCharacters(text: string): number {
  // Older Firefox has no segmenter; its count is then only a guide, since the server counts again.
  return typeof Intl.Segmenter === "function" ? [...new Intl.Segmenter().segment(text)].length : [...text].length;
}
