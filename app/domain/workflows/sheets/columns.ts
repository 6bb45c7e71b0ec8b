import { foldForSearch } from "~/domain/shared/text";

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
};

export type Column = keyof typeof HEADINGS;

export const COLUMNS = Object.keys(HEADINGS) as Column[];
export const REQUIRED_COLUMNS = ["sku", "english_name", "arabic_name", "price", "category"] as const;

const LONGEST_HEADING = 60;

const headingKey = (heading: string): string => foldForSearch(heading).replaceAll(" ", "");

const COLUMN_BY_KEY = new Map(
  COLUMNS.flatMap((column) => [column, ...HEADINGS[column]].map((heading) => [headingKey(heading), column] as const)),
);

/** The column that a heading names, whatever its case, spacing and punctuation. */
export function columnOf(heading: string): Column | undefined {
  return heading.length > LONGEST_HEADING ? undefined : COLUMN_BY_KEY.get(headingKey(heading));
}
