import { type PictureKey, picturePath } from "~/domain/media/pictures";
import { type Halalas, plainRiyals } from "~/domain/shared/money";
import type { Bilingual } from "~/i18n/locale";
import type { Column } from "./columns";
import { joinNames } from "./escapes";

/** A category or an occasion. One that the sheet brings has no id until it is saved. */
export interface Collection {
  id?: number;
  name: Bilingual;
  hidden?: boolean;
}

/** All that a sheet can say of a product. */
export interface SheetProduct {
  sku: string;
  name: Bilingual;
  description: Bilingual;
  price: Halalas;
  stock: number | null;
  preparationMinutes: number;
  picture: PictureKey | null;
  bestSeller: boolean;
  freshPick: boolean;
  hidden: boolean;
  category: Collection;
  occasions: Collection[];
}

export interface StoredProduct extends SheetProduct {
  id: number;
}

/** A product as the export writes it. An import compares these to tell what it would change. */
export function cellsOf(product: SheetProduct): Record<Column, string> {
  const { name, description, category, picture } = product;
  const occasions = product.occasions.toSorted((a, b) => (a.id ?? Number.MAX_VALUE) - (b.id ?? Number.MAX_VALUE));
  const flag = (value: boolean): string => (value ? "1" : "0");
  return {
    sku: product.sku,
    english_name: name.en,
    arabic_name: name.ar,
    price: plainRiyals(product.price),
    category: category.name.en,
    occasions: joinNames(occasions.map((occasion) => occasion.name.en)),
    stock: String(product.stock ?? ""),
    most_selling: flag(product.bestSeller),
    fresh_pick: flag(product.freshPick),
    english_description: description.en,
    arabic_description: description.ar,
    image: picture ? picturePath({ key: picture, size: 1080, format: "jpg" }) : "",
    hidden: flag(product.hidden),
    preparation_minutes: String(product.preparationMinutes),
    arabic_category: category.name.ar,
    arabic_occasions: joinNames(occasions.map((occasion) => occasion.name.ar)),
  };
}
