import { LOCALES } from "~/i18n/locale";
import type { GridRow } from "../grid";
import { headingsOf } from "../layout";
import type { Platform, PlatformProduct, PlatformVariant, Texts } from "./platform";
import { filled, OPTION_PLACES, says, textOf } from "./platform";

const TEXTS = [
  "name",
  "description",
  "short_description",
  "categories",
  ...OPTION_PLACES.flatMap((place) => [`option${place}_name`, `option${place}_value`] as const),
] as const;
const FIELDS = [
  ...TEXTS.flatMap((text) => LOCALES.map((locale) => `${text}_${locale}` as const)),
  ...(["sku", "price", "sale_price", "quantity", "published", "images", "product_page_url", "has_variants"] as const),
];

type Field = (typeof FIELDS)[number];
type ZidRow = GridRow<Field>;

const textsOf = ({ cells }: ZidRow, text: (typeof TEXTS)[number]): Texts => ({
  en: filled(cells[`${text}_en`]),
  ar: filled(cells[`${text}_ar`]),
});
const isGiven = ({ en, ar }: Texts): boolean => (en ?? ar) !== undefined;
const hasOptionValues = (row: ZidRow): boolean =>
  OPTION_PLACES.some((place) => isGiven(textsOf(row, `option${place}_value`)));

/** A product's row names its options. The rows below it hold their values, and may lack a SKU, a name and a price. */
export const zid: Platform<Field> = {
  platform: "zid",
  fieldOf: headingsOf(Object.fromEntries(FIELDS.map((field) => [field, [field]])) as Record<Field, Field[]>),
  required: ["name_ar", "price", "categories_ar"],
  read(rows, { problems }) {
    const families: { product: ZidRow; children: ZidRow[] }[] = [];
    for (const row of rows) {
      const last = families.at(-1);
      const isChild = hasOptionValues(row) && !says(true, row.cells.has_variants);
      if (isChild && last && !says(false, last.product.cells.has_variants)) last.children.push(row);
      else if (isGiven(textsOf(row, "name")))
        families.push({ product: row, children: hasOptionValues(row) ? [row] : [] });
      else problems.push({ code: "rowHasNoProduct", row: row.number });
    }
    return families.map(({ product, children }) => productOf(product, children));
  },
};

function productOf(product: ZidRow, children: ZidRow[]): PlatformProduct {
  const { number: row, cells } = product;
  const [name, description, slug] = [
    textsOf(product, "name"),
    textsOf(product, "description"),
    textOf(cells.product_page_url),
  ];
  return {
    row,
    key: textOf(cells.sku) || textOf(name.ar ?? name.en),
    name,
    description: isGiven(description) ? description : textsOf(product, "short_description"),
    categories: textsOf(product, "categories"),
    pictures: [cells.images],
    stock: cells.quantity,
    isHidden: says(false, cells.published),
    oldPath: slug && (slug.includes("/") ? slug : `/products/${slug}`),
    variants: (children.length > 0 ? children : [product]).map((child) => variantOf(child, product)),
  };
}

function variantOf(child: ZidRow, product: ZidRow): PlatformVariant {
  const { number: row, cells } = child;
  const priced = filled(cells.price) ? cells : product.cells;
  return {
    row,
    sku: cells.sku,
    options: OPTION_PLACES.map((place) => {
      const kind = textsOf(product, `option${place}_name`);
      return { kind: kind.en ?? kind.ar, value: textsOf(child, `option${place}_value`) };
    }),
    price: priced.price,
    sale: { price: filled(cells.sale_price) ?? priced.sale_price },
    stock: cells.quantity,
    picture: child === product ? undefined : cells.images,
  };
}
