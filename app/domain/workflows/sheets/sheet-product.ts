import type { Colour } from "~/domain/catalog/colours";
import { coloursText } from "~/domain/catalog/colours";
import type { Pricing } from "~/domain/catalog/price";
import { NO_SALE, saleFault } from "~/domain/catalog/price";
import { type PictureKey, picturePath } from "~/domain/media/pictures";
import { plainRiyals } from "~/domain/shared/money";
import type { Bilingual } from "~/i18n/locale";
import type { Column, ProductColumn, VariantColumn } from "./columns";
import { PRODUCT_COLUMNS } from "./columns";
import { joinNames } from "./escapes";

/** A category or an occasion. One that the sheet brings has no id until it is saved. */
export interface Collection {
  id?: number;
  name: Bilingual;
  hidden?: boolean;
}

export interface SheetVariant extends Pricing {
  /** Absent until it is saved. */
  id?: number;
  sku: string;
  name: Bilingual;
  stock: number | null;
  picture: PictureKey | null;
  position: number;
  hidden: boolean;
}

/** All that a sheet can say of a product. */
export interface SheetProduct {
  name: Bilingual;
  description: Bilingual;
  preparationMinutes: number;
  pictures: PictureKey[];
  colours: Colour[];
  bestSeller: boolean;
  freshPick: boolean;
  hidden: boolean;
  category: Collection;
  occasions: Collection[];
  /** The default first. */
  variants: SheetVariant[];
}

export interface StoredProduct extends SheetProduct {
  id: number;
  source: string | null;
  /** The addresses that were fetched for it before, or are waiting to be. */
  downloads: { url: string; variantId: number | null; picture: PictureKey | null }[];
}

const flagText = (value: boolean): string => (value ? "1" : "0");
const pathOf = (key: PictureKey): string => picturePath({ key, size: 1080, format: "jpg" });

// These write a product as the export does. An import compares them to tell what it would change.

export function productCellsOf(product: SheetProduct): Record<ProductColumn, string> {
  const { name, description, category } = product;
  const occasions = product.occasions.toSorted((a, b) => (a.id ?? Number.MAX_VALUE) - (b.id ?? Number.MAX_VALUE));
  return {
    english_name: name.en,
    arabic_name: name.ar,
    category: category.name.en,
    occasions: joinNames(occasions.map((occasion) => occasion.name.en)),
    most_selling: flagText(product.bestSeller),
    fresh_pick: flagText(product.freshPick),
    english_description: description.en,
    arabic_description: description.ar,
    image: product.pictures.map(pathOf).join("|"),
    hidden: flagText(product.hidden),
    preparation_minutes: String(product.preparationMinutes),
    arabic_category: category.name.ar,
    arabic_occasions: joinNames(occasions.map((occasion) => occasion.name.ar)),
    colours: coloursText(product.colours).replaceAll(",", "|"),
  };
}

export function variantCellsOf(variant: SheetVariant): Record<VariantColumn | "hidden", string> {
  // A sale that the regular price has since undercut is none, and would be refused on its way back in.
  const { salePrice, saleStarts, saleEnds } = saleFault(variant) ? NO_SALE : variant;
  return {
    sku: variant.sku,
    english_option: variant.name.en,
    arabic_option: variant.name.ar,
    price: plainRiyals(variant.price),
    sale_price: salePrice === null ? "" : plainRiyals(salePrice),
    sale_starts: saleStarts ?? "",
    sale_ends: saleEnds ?? "",
    stock: String(variant.stock ?? ""),
    option_image: variant.picture ? pathOf(variant.picture) : "",
    hidden: flagText(variant.hidden),
  };
}

const NO_PRODUCT_CELLS = Object.fromEntries(PRODUCT_COLUMNS.map((column) => [column, ""])) as Record<
  ProductColumn,
  string
>;

/** The product with its default variant, and then each other variant. */
export function rowsOf(product: SheetProduct): Record<Column, string>[] {
  return product.variants.map((variant, index) =>
    index === 0
      ? { ...variantCellsOf(variant), ...productCellsOf(product), parent_sku: "" }
      : { ...NO_PRODUCT_CELLS, ...variantCellsOf(variant), parent_sku: product.variants[0]?.sku ?? "" },
  );
}
