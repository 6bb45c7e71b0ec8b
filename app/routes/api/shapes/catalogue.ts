import { z } from "zod";
import type { Addon, AddonGroup } from "~/domain/addons/addon";
import type { Occasion, Product } from "~/domain/catalog/product";
import type { GalleryItem } from "~/domain/content/showcase";
import { idShape, moneyShape, namedShape, pictureShape, pictureUrl, presentNamed, riyals } from "./common";

export const categoryShape = namedShape.meta({ id: "Category" });

const variantShape = z
  .object({
    id: idShape,
    e_name: z.string(),
    a_name: z.string(),
    sku: z.string(),
    price: moneyShape.describe("Riyals today."),
    regular_price: moneyShape.describe("Above `price` during a sale, and else the same."),
    in_stock: z.boolean(),
  })
  .meta({ id: "Variant", description: "A size, colour or stem count. A product's only one has empty names." });

export const productShape = namedShape
  .extend({
    sku: z.string(),
    english_description: z.string(),
    arabic_description: z.string(),
    price: moneyShape,
    website_image: pictureShape.nullable(),
    category_id: idShape,
    category: categoryShape,
    most_selling: z.int().min(0).max(1).describe("1 for a best seller."),
    in_stock: z.boolean(),
    variants: z.array(variantShape).min(1),
  })
  .meta({
    id: "Product",
    description: "Its `sku`, `price` and `in_stock` are those of its first variant, which is the default.",
  });

export function presentProduct(origin: string, product: Product): z.input<typeof productShape> {
  const [usual] = product.variants;
  return {
    ...presentNamed(product),
    sku: usual.sku,
    english_description: product.description.en,
    arabic_description: product.description.ar,
    price: riyals(usual.price),
    website_image: pictureUrl(origin, product.picture),
    category_id: product.category.id,
    category: presentNamed(product.category),
    most_selling: Number(product.bestSeller),
    in_stock: usual.stock !== 0,
    variants: product.variants.map((variant) => ({
      id: variant.id,
      e_name: variant.name.en,
      a_name: variant.name.ar,
      sku: variant.sku,
      price: riyals(variant.price),
      regular_price: riyals(variant.regularPrice ?? variant.price),
      in_stock: variant.stock !== 0,
    })),
  };
}

const picturedShape = namedShape.extend({ image: pictureShape.nullable() });

export const catalogShape = picturedShape.meta({ id: "Catalog", description: "An occasion, such as Eid." });
export const cardShape = picturedShape.meta({ id: "Card", description: "A greeting card's design." });
export const photoShape = picturedShape.meta({ id: "GalleryPhoto" });

export function presentPictured(origin: string, entry: Occasion | GalleryItem | Addon): z.input<typeof picturedShape> {
  return { ...presentNamed(entry), image: pictureUrl(origin, entry.picture) };
}

export const addonShape = picturedShape.extend({ price: moneyShape, addon_category_id: idShape }).meta({ id: "Addon" });
export const addonCategoryShape = namedShape.extend({ addons: z.array(addonShape) }).meta({ id: "AddonCategory" });

export function presentAddonCategory(origin: string, group: AddonGroup): z.input<typeof addonCategoryShape> {
  return {
    ...presentNamed(group),
    addons: group.addons.map((addon) => ({
      ...presentPictured(origin, addon),
      price: riyals(addon.price),
      addon_category_id: group.id,
    })),
  };
}
