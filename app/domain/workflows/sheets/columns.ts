import type { Layout } from "./layout";
import { headingsOf } from "./layout";

/** Each column, in the export's order, with the other headings that people give it. */
const HEADINGS = {
  sku: ["product code", "item code", "الرمز", "رمز المنتج"],
  english_name: ["name en", "name english", "الاسم بالإنجليزية", "الاسم الإنجليزي"],
  arabic_name: ["name ar", "name arabic", "الاسم بالعربية", "الاسم العربي"],
  price: ["price sar", "السعر", "السعر ر.س"],
  category: ["categories", "القسم", "التصنيف", "الفئة"],
  occasions: ["occasion", "المناسبات", "المناسبة"],
  stock: ["quantity", "qty", "المخزون", "الكمية"],
  most_selling: ["best seller", "الأكثر مبيعًا"],
  fresh_pick: ["fresh picks", "قطفة اليوم"],
  english_description: ["description en", "description english", "الوصف بالإنجليزية", "الوصف الإنجليزي"],
  arabic_description: ["description ar", "description arabic", "الوصف بالعربية", "الوصف العربي"],
  image: ["picture", "photo", "الصورة"],
  hidden: ["مخفي"],
  preparation_minutes: ["مدة التجهيز بالدقائق"],
  arabic_category: ["category ar", "القسم بالعربية"],
  arabic_occasions: ["occasions ar", "المناسبات بالعربية"],
  parent_sku: ["رمز المنتج الأب"],
  english_option: ["option en", "الخيار بالإنجليزية"],
  arabic_option: ["option ar", "الخيار بالعربية"],
  option_image: ["صورة الخيار"],
  sale_price: ["سعر الخصم", "السعر المخفض"],
  sale_starts: ["sale start", "بداية الخصم"],
  sale_ends: ["sale end", "نهاية الخصم"],
  colours: ["colors", "الألوان"],
};

export type Column = keyof typeof HEADINGS;

export const COLUMNS = Object.keys(HEADINGS) as Column[];
export const REQUIRED_COLUMNS = ["sku", "english_name", "arabic_name", "price", "category"] as const;

/** What a variant's own row says. The rest is its product's, and is read from the product's first row. */
export const VARIANT_COLUMNS = [
  "sku",
  "english_option",
  "arabic_option",
  "price",
  "sale_price",
  "sale_starts",
  "sale_ends",
  "stock",
  "option_image",
] as const;
export type VariantColumn = (typeof VARIANT_COLUMNS)[number];
export type ProductColumn = Exclude<Column, VariantColumn | "parent_sku">;

export const PRODUCT_COLUMNS = COLUMNS.filter(
  (column): column is ProductColumn => ![...VARIANT_COLUMNS, "parent_sku"].includes(column),
);

export const OWN_LAYOUT: Layout<Column> = {
  fieldOf: headingsOf(
    Object.fromEntries(COLUMNS.map((column) => [column, [column, ...HEADINGS[column]]])) as typeof HEADINGS,
  ),
  required: REQUIRED_COLUMNS,
};
