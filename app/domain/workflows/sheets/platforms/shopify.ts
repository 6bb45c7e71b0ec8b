import { groupBy } from "~/domain/shared/batches";
import type { GridRow } from "../grid";
import { headingsOf } from "../layout";
import type { Platform, PlatformVariant } from "./platform";
import { byScript, filled, numberIn, OPTION_PLACES, says, textOf, UNLIMITED, wordOf } from "./platform";

/** Each with its older heading, and its newer. */
const HEADINGS = {
  handle: ["Handle", "URL handle"],
  title: ["Title"],
  description: ["Body (HTML)", "Description"],
  type: ["Type", "Custom Product Type"],
  taxonomy: ["Product Category"],
  published: ["Published", "Published on online store"],
  status: ["Status"],
  giftCard: ["Gift Card"],
  kind1: ["Option1 Name"],
  kind2: ["Option2 Name"],
  kind3: ["Option3 Name"],
  value1: ["Option1 Value"],
  value2: ["Option2 Value"],
  value3: ["Option3 Value"],
  sku: ["Variant SKU", "SKU"],
  tracker: ["Variant Inventory Tracker", "Inventory tracker"],
  quantity: ["Variant Inventory Qty", "Inventory quantity"],
  policy: ["Variant Inventory Policy", "Continue selling when out of stock"],
  price: ["Variant Price", "Price"],
  oldPrice: ["Variant Compare At Price", "Compare-at price"],
  picture: ["Image Src", "Product image URL"],
  picturePlace: ["Image Position"],
  variantPicture: ["Variant Image", "Variant image URL"],
};

type Field = keyof typeof HEADINGS;

/** A product's first row has its title. More rows with its handle bring its other variants and pictures. */
export const shopify: Platform<Field> = {
  platform: "shopify",
  fieldOf: headingsOf(HEADINGS),
  required: ["handle", "title", "price"],
  read: (rows, { problems, notices }) =>
    [...groupBy(rows, ({ cells }) => textOf(cells.handle))].flatMap(([handle, own]) => {
      const first = own.find(({ cells }) => filled(cells.title));
      if (!handle || !first) {
        for (const { number } of own) problems.push({ code: "rowHasNoProduct", row: number, value: handle });
        return [];
      }
      const { number: row, cells } = first;
      if (says(true, cells.giftCard)) {
        notices.push({ code: "rowNotGoods", row, value: textOf(cells.title), other: "Gift Card" });
        return [];
      }
      const placeOf = (one: GridRow<Field>): number => numberIn(one.cells.picturePlace) ?? own.length;
      return {
        row,
        key: handle,
        name: byScript(cells.title),
        description: byScript(cells.description),
        // Shopify's own categories hold commas, and a product has only one.
        categories: byScript({ text: textOf(filled(cells.type) ?? cells.taxonomy).replaceAll(",", "\\,") }),
        pictures: own.toSorted((a, b) => placeOf(a) - placeOf(b)).map((one) => one.cells.picture),
        isHidden: says(false, cells.published) || ["draft", "archived", "unlisted"].includes(wordOf(cells.status)),
        oldPath: `/products/${handle}`,
        variants: own
          .filter((one) => one === first || (filled(one.cells.price) ?? filled(one.cells.value1)))
          .map((one) => variantOf(one, first)),
      };
    }),
};

function variantOf({ number, cells }: GridRow<Field>, first: GridRow<Field>): PlatformVariant {
  const options = OPTION_PLACES.filter((place) => wordOf(cells[`value${place}`]) !== "default title");
  // What Shopify calls the price is what is paid, and so the sale price when there is a higher one to compare it to.
  const isOnSale =
    filled(cells.oldPrice) &&
    filled(cells.price) &&
    (numberIn(cells.oldPrice) ?? Infinity) > (numberIn(cells.price) ?? 0);
  const isUncounted =
    (cells.tracker && !filled(cells.tracker)) || wordOf(cells.policy) === "continue" || says(true, cells.policy);
  return {
    row: number,
    sku: cells.sku,
    options: options.map((place) => ({ kind: first.cells[`kind${place}`], value: byScript(cells[`value${place}`]) })),
    price: isOnSale ? cells.oldPrice : cells.price,
    sale: isOnSale ? { price: cells.price } : {},
    stock: isUncounted ? UNLIMITED : cells.quantity,
    picture: cells.variantPicture,
  };
}
