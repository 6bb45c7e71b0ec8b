import { colourNamed } from "~/domain/catalog/colours";
import { isPictureUrl } from "~/domain/media/pictures";
import { pacedFlatMap } from "~/domain/shared/batches";
import { LIMITS } from "~/domain/shared/limits";
import type { Locale } from "~/i18n/locale";
import type { PlatformName } from "../layout";
import type { Remarks, SheetProblem } from "../problems";
import { excerpt } from "../problems";
import type { SheetRow } from "../product-rows";
import type { ImportedProduct } from "../stored-catalogue.server";
import type { Cell } from "../table";
import { fileUnder } from "./categories";
import { plainText } from "./plain-text.server";
import type { PlatformProduct, PlatformVariant } from "./platform";
import { filled, numberIn, textOf, wordOf } from "./platform";
import { skuMaker } from "./sku-maker.server";

type Cells = SheetRow["cells"];

const LONGEST = { name: 120, description: 2000 };
/** Gives what a platform's reader found as rows of the shop's own sheet, one for each variant. */
export function toSheetRows(
  platform: PlatformName,
  products: PlatformProduct[],
  imported: Map<string, ImportedProduct>,
  { notices }: Remarks,
): Promise<SheetRow[]> {
  const skuOf = skuMaker(notices);
  const turns = new Map<string, number>();
  return pacedFlatMap(products, (product) => {
    const { row, key, name, oldPath } = product;
    const value = textOf(name.en ?? name.ar);
    const turn = turns.get(key) ?? 0;
    turns.set(key, turn + 1);
    if (turn > 0) notices.push({ code: "productRepeated", row, value });
    const source = `${platform}:${key}${turn > 0 ? `#${turn}` : ""}`;
    // Platforms let two products share a SKU. One with the same name has only been given a new address.
    const isTaken = (sku: string): boolean => {
      const owner = imported.get(sku);
      return owner !== undefined && owner.source !== source && owner.nameEn !== value && owner.nameAr !== value;
    };

    const priced = product.variants.filter(hasPrice);
    const unpriced = product.variants.length > 0 ? product.variants.filter((variant) => !hasPrice(variant)) : [product];
    for (const left of unpriced) notices.push({ code: "rowHasNoPrice", row: left.row, value });

    const shared = productCells(product, notices);
    return priced.map((variant) => {
      const options = optionCells(variant, notices);
      const option = textOf(options.english_option ?? options.arabic_option);
      const sku = skuOf(variant, key, product.variants.length > 1 ? option : "", isTaken);
      const unnamed = priced.length > 1 && !option ? { english_option: { text: sku.text } } : {};
      const selling = sellingCells({ ...variant, stock: stockOf(variant, product, notices) }, notices);
      return {
        number: variant.row,
        product: { row, source, oldPath },
        cells: { ...shared, ...options, ...unnamed, sku, ...selling },
      };
    });
  });
}

/** Shops write 0 for "ask us". */
const hasPrice = ({ price }: PlatformVariant): boolean => filled(price) !== undefined && numberIn(price) !== 0;

function stockOf(
  variant: PlatformVariant,
  { name, stock }: PlatformProduct,
  notices: SheetProblem[],
): Cell | undefined {
  if (filled(variant.stock) || numberIn(stock) === undefined) {
    if (!variant.stock) notices.push({ code: "stockUnknown" });
    return variant.stock;
  }
  if (numberIn(stock) !== 0) notices.push({ code: "stockShared", row: variant.row, value: textOf(name.en ?? name.ar) });
  return stock;
}

function productCells(product: PlatformProduct, notices: SheetProblem[]): Cells {
  const { row, name, description, variants } = product;
  const { cells: filing, leftOut } = fileUnder(product.categories);
  if (leftOut.length > 0)
    notices.push({
      code: "categoriesLeftOut",
      row,
      value: textOf(name.en ?? name.ar),
      other: excerpt(leftOut.join(", ")),
    });

  const pictures = [...new Set(product.pictures.flatMap((cell) => picturesIn(cell, notices)))];
  if (pictures.length > LIMITS.productPictures)
    notices.push({ code: "picturesLeftOut", row, value: textOf(name.en ?? name.ar) });

  const colours = variants.flatMap(({ options }) =>
    options
      .filter(({ kind }) => /^colou?r|لون/.test(wordOf(kind).replace(/^ال/, "")))
      .flatMap(({ value }) => colourNamed(textOf(value.en ?? value.ar)) ?? []),
  );
  const text = (cell: Cell | undefined): Cell | undefined =>
    shortened(cell && { ...cell, text: plainText(cell.text) }, LONGEST.description, notices);
  const [english, arabic] = [name.en, name.ar].map((cell) => shortened(cell, LONGEST.name, notices));
  return {
    // An empty cell is kept when it is the only one, to be refused.
    english_name: english ?? (arabic ? undefined : (name.en ?? name.ar)),
    arabic_name: arabic,
    english_description: text(description.en),
    arabic_description: text(description.ar),
    ...filing,
    image: { text: pictures.slice(0, LIMITS.productPictures).join("|") },
    hidden: { text: product.isHidden ? "1" : "0" },
    colours: colours.length > 0 ? { text: [...new Set(colours)].join("|") } : undefined,
  };
}

function optionCells({ options }: PlatformVariant, notices: SheetProblem[]): Cells {
  const chosen = options.map(({ value }) => value).filter(({ en, ar }) => filled(en) ?? filled(ar));
  const nameIn = (locale: Locale, other: Locale): Cell | undefined => {
    const [first] = chosen.flatMap((value) => filled(value[locale]) ?? []);
    const parts = chosen.map((value) => textOf(value[locale] ?? value[other]));
    return shortened(first && { ...first, text: parts.join(" / ") }, LONGEST.name, notices);
  };
  const [english, arabic] = [nameIn("en", "ar"), nameIn("ar", "en")];
  // "أحمر / XL" is one name, and giving it for both languages would undo the owner's translation.
  return {
    english_option: english?.text === arabic?.text && chosen.some(({ en }) => !en) ? undefined : english,
    arabic_option: arabic,
  };
}

function sellingCells({ price, sale = {}, stock, picture }: PlatformVariant, notices: SheetProblem[]): Cells {
  const [regular, reduced] = [numberIn(price), numberIn(sale.price)];
  const isNotLower = regular !== undefined && reduced !== undefined && reduced >= regular;
  if (isNotLower) notices.push({ code: "saleLeftOut", ...sale.price?.origin, value: textOf(sale.price) });
  // Platforms write 0 for no sale.
  const kept = filled(sale.price) && reduced !== 0 && !isNotLower ? sale : {};
  const none: Cell = { text: "" };
  return {
    price,
    sale_price: kept.price ?? none,
    sale_starts: kept.starts ?? none,
    sale_ends: kept.ends ?? none,
    // A shop that has oversold counts below zero.
    stock: /^'?-\d/.test(textOf(stock)) ? { text: "0" } : stock,
    option_image: { text: picturesIn(picture, notices)[0] ?? "" },
  };
}

/** A comma parts two addresses only when the next one starts after it, since an address can hold commas. */
function picturesIn(cell: Cell | undefined, notices: SheetProblem[]): string[] {
  const listed = textOf(cell)
    .replace(/,$/, "")
    .split(/[,|]? ?(?<=[, |])(?=https?:\/\/)/i)
    .filter(Boolean);
  for (const other of listed.filter((name) => !isPictureUrl(name)))
    notices.push({ code: "imageNotUrl", ...cell?.origin, value: other });
  return listed.filter(isPictureUrl).map((url) => url.replaceAll("|", "%7C"));
}

/** Nothing for an empty cell, so that the product keeps what it has. */
function shortened(cell: Cell | undefined, max: number, notices: SheetProblem[]): Cell | undefined {
  if (!cell || cell.text.length <= max) return filled(cell);
  notices.push({ code: "textShortened", ...cell.origin, value: cell.text, max });
  return { ...cell, text: `${cell.text.slice(0, max - 1).replace(/\s\S{0,30}$|\p{Cs}$/u, "")}…` };
}
