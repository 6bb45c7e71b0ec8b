import { groupBy } from "~/domain/shared/batches";
import type { GridRow } from "../grid";
import { headingsOf } from "../layout";
import type { Remarks } from "../problems";
import { excerpt } from "../problems";
import type { Cell } from "../table";
import { plainText } from "./plain-text.server";
import type { Platform, PlatformProduct, PlatformVariant } from "./platform";
import { byScript, filled, idOf, numberIn, says, textOf, UNLIMITED, wordOf } from "./platform";

const attribute = (place: number, part: "name" | "value"): string[] =>
  part === "name"
    ? [`Attribute ${place} name`, `اسم السمة ${place}`, `السمة ${place} الاسم`]
    : [`Attribute ${place} value(s)`, `قيمة/قيم السمة ${place}`, `السمة ${place} القيمة(القيم)`];

/** A product can have any number of attributes, and those that make its variations need not come first. */
const ATTRIBUTES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] as const;
type AttributeField = `${"name" | "value"}${(typeof ATTRIBUTES)[number]}`;

/** WooCommerce writes its headings in the language of whoever exports. */
const HEADINGS = {
  id: ["ID", "المعرف"],
  type: ["Type", "النوع"],
  sku: ["SKU", "رمز المنتج (SKU)", "رمز المنتج"],
  name: ["Name", "الاسم"],
  slug: ["Slug", "post_name", "الاسم اللطيف"],
  published: ["Published", "تم النشر", "منشور"],
  visibility: ["Visibility in catalog", "Visibility in catalogue", /^(الظهور|الرويه)في/],
  summary: ["Short description", "وصف قصير", "الوصف المختصر"],
  description: ["Description", "الوصف"],
  saleStarts: ["Date sale price starts", /^(?=.*تاريخ).*بد[ءا]/],
  saleEnds: ["Date sale price ends", /^(?=.*تاريخ).*(انتهاء|نهايه)/],
  inStock: ["In stock?", "متوفر؟", "متوفر في المخزون؟"],
  stock: ["Stock", "المخزون"],
  backorders: ["Backorders allowed?"],
  salePrice: ["Sale price", "سعر التخفيض"],
  price: ["Regular price", "السعر الافتراضي", "السعر العادي", "السعر الأساسي"],
  categories: ["Categories", "التصنيفات"],
  pictures: ["Images", "الصور"],
  parent: ["Parent", "الأب"],
  position: ["Position", "الموضع", "المركز"],
  ...(Object.fromEntries(
    ATTRIBUTES.flatMap((place) => (["name", "value"] as const).map((part) => [part + place, attribute(place, part)])),
  ) as Record<AttributeField, string[]>),
};

type Field = keyof typeof HEADINGS;
type WooRow = GridRow<Field>;

const isOfType = ({ cells }: WooRow, type: RegExp): boolean => type.test(wordOf(cells.type));

/** A `variable` row has no price. Its `variation` rows name it by its SKU or as `id:12`, and can come anywhere. */
export const woocommerce: Platform<Field> = {
  platform: "woocommerce",
  fieldOf: headingsOf(HEADINGS),
  required: ["type", "name", "price"],
  read(rows, remarks) {
    const variationRows = rows.filter((row) => isOfType(row, /^variation/));
    const variations = groupBy(variationRows, ({ cells }) => textOf(cells.parent).toLowerCase());
    const claimed = new Set<WooRow>();

    const products = rows
      .filter((row) => !isOfType(row, /^variation/))
      .flatMap((row) => {
        const names = [textOf(row.cells.sku).toLowerCase(), `id:${idOf(row.cells.id)}`].filter(Boolean);
        const own = names.flatMap((name) => variations.get(name) ?? []);
        for (const variation of own) claimed.add(variation);
        return isGoods(row, remarks) ? productOf(row, own, remarks) : [];
      });
    for (const { number, cells } of variationRows.filter((row) => !claimed.has(row)))
      remarks.problems.push({ code: "rowHasNoProduct", row: number, value: textOf(cells.parent) });
    return products;
  },
};

function isGoods(row: WooRow, { notices }: Remarks): boolean {
  if (isOfType(row, /^(simple|variable|variation)( downloadable)?$/)) return true;
  notices.push({
    code: "rowNotGoods",
    row: row.number,
    value: textOf(row.cells.name),
    other: excerpt(textOf(row.cells.type)),
  });
  return false;
}

function productOf(row: WooRow, variations: WooRow[], remarks: Remarks): PlatformProduct {
  const { number, cells } = row;
  const texts = [cells.summary, cells.description].flatMap((cell) => filled(cell) ?? []);
  // The export writes a line break as two characters.
  const html = [...new Set(texts.map(({ text }) => text.replaceAll("\\n", "\n")))].join("\n\n");
  // A draft's variations are all drafts too, so only a published product's can be told to be switched off.
  const disabled = variations.filter((one) => isPublished(cells) && !isPublished(one.cells));
  for (const one of disabled)
    remarks.notices.push({ code: "variantDisabled", row: one.number, value: textOf(one.cells.name) });
  const positionOf = (one: WooRow): number => numberIn(one.cells.position) ?? 0;
  const sold = variations
    .filter((one) => isGoods(one, remarks) && !disabled.includes(one))
    .sort((a, b) => positionOf(a) - positionOf(b));
  return {
    row: number,
    key: textOf(cells.sku) || (filled(cells.id) ? `WC-${idOf(cells.id)}` : textOf(cells.name)),
    name: byScript(unescaped(cells.name)),
    description: byScript(texts[0] && { ...texts[0], text: html }),
    categories: byScript(cells.categories),
    pictures: [cells.pictures],
    isHidden: !isPublished(cells) || wordOf(cells.visibility) === "hidden",
    oldPath: filled(cells.slug) && `/product/${textOf(cells.slug)}`,
    variants: isOfType(row, /^variable/)
      ? sold.map((one) => variationOf(one, row, remarks))
      : [{ ...sellingOf(row), options: [] }],
  };
}

/** WordPress keeps even a name as HTML, and the export puts a backslash before a comma. */
const unescaped = (cell: Cell | undefined): Cell | undefined =>
  cell && { ...cell, text: plainText(cell.text.replaceAll("<", "&lt;").replaceAll("\\,", ",")) };

/** 0 is private, and -1 a draft. */
const isPublished = ({ published }: WooRow["cells"]): boolean =>
  !filled(published) || says(true, { text: textOf(published).replace("'", "") });

function sellingOf({ number, cells }: WooRow): Omit<PlatformVariant, "options"> {
  const takesBackorders =
    wordOf(cells.inStock) === "backorder" || wordOf(cells.backorders) === "notify" || says(true, cells.backorders);
  const stock = says(false, cells.inStock) ? { text: "0" } : takesBackorders ? UNLIMITED : cells.stock;
  return {
    row: number,
    sku: cells.sku,
    price: cells.price,
    sale: { price: cells.salePrice, starts: cells.saleStarts, ends: cells.saleEnds },
    stock,
  };
}

function variationOf(row: WooRow, parent: WooRow, { notices }: Remarks): PlatformVariant {
  const { number, cells } = row;
  const open = ATTRIBUTES.filter((place) => filled(cells[`name${place}`]) && !filled(cells[`value${place}`]));
  if (open.length > 0)
    notices.push({
      code: "optionLeftOpen",
      row: number,
      value: textOf(cells.name),
      other: open.map((place) => excerpt(textOf(cells[`name${place}`]))).join(", "),
    });
  const isShared = wordOf(cells.stock) === "parent";
  if (isShared) notices.push({ code: "stockShared", row: number, value: textOf(cells.name) });
  return {
    ...sellingOf(isShared ? { number, cells: { ...cells, stock: parent.cells.stock } } : row),
    options: ATTRIBUTES.map((place) => ({
      kind: cells[`name${place}`],
      value: byScript(unescaped(cells[`value${place}`])),
    })),
    picture: cells.pictures,
  };
}
