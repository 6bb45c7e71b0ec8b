import type { Colour } from "~/domain/catalog/colours";
import type { Bilingual } from "~/i18n/locale";

export type CategoryKey = "bouquets" | "boxes" | "vases" | "plants" | "chocolate" | "cakes";

export type OccasionKey =
  "eid" | "ramadan" | "graduation" | "new-baby" | "birthday" | "wedding" | "get-well" | "thank-you";

/** The name of a file in `../pictures`, without its extension. */
export type PictureName = string;

export interface SampleCategory {
  key: CategoryKey;
  name: Bilingual;
}

export interface SampleOccasion {
  key: OccasionKey;
  name: Bilingual;
  picture: PictureName;
}

export interface SampleProduct {
  sku: string;
  name: Bilingual;
  description: Bilingual;
  /** Halalas, VAT included. */
  price: number;
  category: CategoryKey;
  occasions: OccasionKey[];
  /** Unlimited when absent. */
  stock?: number;
  colours?: Colour[];
  /** Its variants, the first of which has the SKU, price and stock above. */
  sizes?: { name: Bilingual; price?: number; stock?: number }[];
  /** It has no dates, so that the sample shop always shows a sale. */
  salePrice?: number;
  bestSeller?: true;
  freshPick?: true;
  picture: PictureName;
}

export interface SampleAddonGroup {
  name: Bilingual;
  /** The product categories that offer this group. */
  categories: CategoryKey[];
  addons: { name: Bilingual; price: number; picture: PictureName }[];
}

export interface SampleCardDesign {
  name: Bilingual;
  picture: PictureName;
}

export interface SampleGalleryPhoto {
  caption: Bilingual;
  picture: PictureName;
}

export interface SampleSlide {
  title: Bilingual;
  text: Bilingual;
  action: Bilingual;
  link: { occasion: OccasionKey } | { category: CategoryKey } | { path: string };
  /** The flat colour at the picture's edges, which the slide continues behind its text. */
  background: string;
  picture: PictureName;
}
