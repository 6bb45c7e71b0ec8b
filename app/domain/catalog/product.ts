import type { Bilingual } from "~/i18n/locale";
import type { PictureKey } from "../media/pictures";
import type { Halalas } from "../shared/money";
import type { DeliveryWindow } from "../shared/time";

export interface Category {
  id: number;
  name: Bilingual;
}

export interface Occasion extends Category {
  picture: PictureKey | null;
}

export interface ProductSummary {
  id: number;
  name: Bilingual;
  price: Halalas;
  picture: PictureKey | null;
  inStock: boolean;
  bestSeller: boolean;
  isNew: boolean;
  preparationMinutes: number;
}

export interface Product extends ProductSummary {
  sku: string;
  description: Bilingual;
  /** Unlimited when null. */
  stock: number | null;
  category: Category;
}

/** A product with the first slot in which it could reach the shopper's city, and the minute to order it by. */
export type Promised<Base> = Base & { earliest: (DeliveryWindow & { orderBy: number }) | null };
