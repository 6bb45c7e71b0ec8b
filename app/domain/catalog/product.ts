import type { PictureLook } from "~/domain/media/pictures";
import type { Day } from "~/domain/shared/time";
import type { Bilingual } from "~/i18n/locale";
import type { PictureKey } from "../media/pictures";
import type { DeliveryWindow } from "../shared/time";
import type { Price } from "./price";

export interface Category {
  id: number;
  name: Bilingual;
}

export interface Occasion extends Category {
  picture: PictureKey | null;
}

/** One size, colour or stem count of a product. */
export interface Variant extends Price {
  id: number;
  sku: string;
  /** Empty for a product's only one. */
  name: Bilingual;
  /** Unlimited when null. */
  stock: number | null;
  picture: PictureKey | null;
  /** The last day of the sale that is on, if it has one. */
  saleEnds?: Day;
}

export interface Rating {
  /** Out of 5, to one decimal. */
  average: number;
  count: number;
}

export function ratingOf({
  reviewCount,
  reviewStars,
}: {
  reviewCount: number;
  reviewStars: number;
}): Rating | undefined {
  return reviewCount > 0
    ? { average: Math.round((10 * reviewStars) / reviewCount) / 10, count: reviewCount }
    : undefined;
}

/** Its price is its cheapest variant's. */
export interface ProductSummary extends Price {
  id: number;
  name: Bilingual;
  hasPriceRange: boolean;
  isOnSale: boolean;
  picture: PictureKey | null;
  inStock: boolean;
  bestSeller: boolean;
  isNew: boolean;
  look?: PictureLook;
  rating?: Rating;
  preparationMinutes: number;
}

export interface Product extends ProductSummary {
  description: Bilingual;
  category: Category;
  /** The first is the default: what is meant when none is named. */
  variants: [Variant, ...Variant[]];
}

export const FEW_LEFT = 5;

/** How many are left, when that is few enough to tell a shopper. */
export const fewLeftOf = ({ stock }: Pick<Variant, "stock">): number | undefined =>
  stock && stock <= FEW_LEFT ? stock : undefined;

/** For a page, which tells no stock but a low one, and so stays the same as the rest sells. */
export function withoutAmpleStock({ variants: [first, ...others], ...product }: Product): Product {
  const hide = (variant: Variant): Variant => ({
    ...variant,
    stock: Number(variant.stock) > FEW_LEFT ? null : variant.stock,
  });
  return { ...product, variants: [hide(first), ...others.map(hide)] };
}

/** Given to a product's first variant when it gets a second, until the owner names it. */
export const STANDARD_VARIANT: Bilingual = { en: "Standard", ar: "عادي" };

/** What a line is called in the cart, and from there on every ticket and invoice. */
export function variantTitle(product: Bilingual, variant: Bilingual): Bilingual {
  const title = (locale: keyof Bilingual): string => [product[locale], variant[locale]].filter(Boolean).join(" – ");
  return { en: title("en"), ar: title("ar") };
}

/** What a line takes from its product and its variant. */
export interface Sellable extends Price {
  productId: number;
  variantId: number;
  name: Bilingual;
  picture: PictureKey | null;
  /** Unlimited when null. */
  stock: number | null;
  preparationMinutes: number;
}

export function sellableOf(
  product: Pick<Product, "id" | "name" | "picture" | "preparationMinutes">,
  variant: Omit<Variant, "sku">,
): Sellable {
  const { price, regularPrice, stock } = variant;
  return {
    productId: product.id,
    variantId: variant.id,
    name: variantTitle(product.name, variant.name),
    picture: variant.picture ?? product.picture,
    price,
    regularPrice,
    stock,
    preparationMinutes: product.preparationMinutes,
  };
}

/** A product with the first slot in which it could reach the shopper's city, and the minute to order it by. */
export type Promised<Base> = Base & { earliest: (DeliveryWindow & { orderBy: number }) | null };
