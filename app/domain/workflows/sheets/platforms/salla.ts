import type { GridRow } from "../grid";
import { headingsOf } from "../layout";
import type { Remarks } from "../problems";
import { excerpt } from "../problems";
import type { Cell } from "../table";
import type { Platform, PlatformProduct, PlatformVariant } from "./platform";
import { byScript, filled, idOf, numberIn, OPTION_PLACES, textOf, wordOf } from "./platform";

const HEADINGS = {
  id: ["No."],
  kind: ["النوع"],
  name: ["اسم المنتج"],
  categories: ["تصنيف المنتج"],
  pictures: ["صورة المنتج"],
  type: ["نوع المنتج"],
  price: ["سعر المنتج"],
  description: ["الوصف"],
  sku: ["رمز المنتج sku"],
  quantity: ["الكمية المتوفرة", "الكمية"],
  status: ["حالة المنتج"],
  salePrice: ["السعر المخفض"],
  saleStarts: ["تاريخ بداية التخفيض"],
  saleEnds: ["تاريخ نهاية التخفيض"],
  name1: ["[1] الاسم"],
  name2: ["[2] الاسم"],
  name3: ["[3] الاسم"],
  type1: ["[1] النوع"],
  type2: ["[2] النوع"],
  type3: ["[3] النوع"],
  value1: ["[1] القيمة"],
  value2: ["[2] القيمة"],
  value3: ["[3] القيمة"],
  swatch1: ["[1] الصورة / اللون"],
  swatch2: ["[2] الصورة / اللون"],
  swatch3: ["[3] الصورة / اللون"],
};

type SallaRow = GridRow<keyof typeof HEADINGS>;

/** Donations, bundles, cards, downloads and bookings. */
const NOT_GOODS = /تبرع|كفاله|مجموعه|رقمي|حجز/;
/** A workbook stores a day of this century as a number above this. */
const FIRST_REAL_DATE = 36_526;

/** A row that says منتج is a product, and those below it that say خيار are its variants. */
export const salla: Platform<keyof typeof HEADINGS> = {
  platform: "salla",
  fieldOf: headingsOf(HEADINGS),
  required: ["kind", "name", "price"],
  read(rows, remarks) {
    const families: { product: SallaRow; options: SallaRow[] }[] = [];
    let family: (typeof families)[number] | undefined;
    for (const row of rows) {
      const kind = wordOf(row.cells.kind);
      if (kind === "منتج") {
        family = { product: row, options: [] };
        families.push(family);
      } else if (kind === "خيار" && family) family.options.push(row);
      else {
        remarks.problems.push({
          code: kind === "خيار" ? "rowHasNoProduct" : "rowSlipped",
          row: row.number,
          value: textOf(row.cells.kind),
        });
        // It may have been a product's row, and the options below it are then not the last product's.
        if (textOf(row.cells.name) !== textOf(family?.product.cells.name)) family = undefined;
      }
    }
    return families.flatMap(({ product, options }) => productOf(product, options, remarks));
  },
};

function productOf(product: SallaRow, options: SallaRow[], { problems, notices }: Remarks): PlatformProduct[] {
  const { number: row, cells } = product;
  if (NOT_GOODS.test(wordOf(cells.type))) {
    notices.push({ code: "rowNotGoods", row, value: textOf(cells.name), other: excerpt(textOf(cells.type)) });
    return [];
  }
  const variants = options.flatMap((option) => {
    const slipped = slippedCell(option, product);
    if (slipped) problems.push({ code: "rowSlipped", ...slipped.origin, value: slipped.text });
    if (slipped) return [];
    const variant = variantOf(option, product);
    if (numberIn(asAmount(cells.salePrice)) && !numberIn(variant.sale?.price))
      notices.push({ code: "saleNotShared", row: option.number, value: textOf(cells.name) });
    return variant;
  });
  return [
    {
      row,
      key: filled(cells.id) ? `SALLA-${idOf(cells.id)}` : textOf(cells.sku) || textOf(cells.name),
      name: byScript(cells.name),
      description: byScript(cells.description),
      categories: byScript(cells.categories),
      pictures: [cells.pictures],
      stock: cells.quantity,
      isHidden: wordOf(cells.status).includes("مخفي"),
      oldPath: filled(cells.id) && `/p${idOf(cells.id)}`,
      variants: options.length > 0 ? variants : [{ ...sellingOf(product, product), options: [] }],
    },
  ];
}

/** An option's row has a value for each option that its product names, and no name or type but the product's. */
function slippedCell({ cells }: SallaRow, product: SallaRow): Cell | undefined {
  const strays = OPTION_PLACES.flatMap((place) => [`name${place}`, `type${place}`] as const).filter(
    (field) => filled(cells[field]) && textOf(cells[field]) !== textOf(product.cells[field]),
  );
  const gaps = OPTION_PLACES.filter(
    (place) => filled(product.cells[`name${place}`]) && !filled(cells[`value${place}`]),
  );
  return [...strays.map((field) => cells[field]), ...gaps.map((place) => cells[`value${place}`])][0];
}

function variantOf(option: SallaRow, product: SallaRow): PlatformVariant {
  const { cells } = option;
  return {
    ...sellingOf(option, product),
    options: OPTION_PLACES.map((place) => ({
      kind: product.cells[`name${place}`],
      value: byScript(cells[`value${place}`]),
    })),
    picture: OPTION_PLACES.map((place) => cells[`swatch${place}`]).find((swatch) => textOf(swatch).startsWith("http")),
  };
}

function sellingOf({ number, cells }: SallaRow, product: SallaRow): Omit<PlatformVariant, "options"> {
  const priced = filled(cells.price) && numberIn(asAmount(cells.price)) !== 0 ? cells : product.cells;
  const isAsProduct = !filled(cells.salePrice) && textOf(priced.price) === textOf(product.cells.price);
  const dated = (filled(cells.saleStarts) ?? filled(cells.saleEnds)) ? cells : product.cells;
  return {
    row: number,
    sku: cells.sku,
    price: asAmount(priced.price),
    sale: {
      price: asAmount((isAsProduct ? product.cells : priced).salePrice),
      starts: dated.saleStarts,
      ends: dated.saleEnds,
    },
    stock: /نفد|نفذ|غير متاح/.test(wordOf(product.cells.status)) ? { text: "0" } : cells.quantity,
  };
}

/** Salla's template formats its sale prices as dates. One that a spreadsheet really turned into a date is still refused. */
function asAmount(cell: Cell | undefined): Cell | undefined {
  return cell?.date && cell.date.serial < FIRST_REAL_DATE
    ? { text: String(cell.date.serial), isNumber: true, origin: cell.origin }
    : cell;
}
