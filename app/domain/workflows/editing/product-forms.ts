import { saleFault } from "~/domain/catalog/price";
import { productDescription, sku, stockCount } from "~/domain/catalog/schemas";
import type { Reader } from "~/domain/shared/fields";
import { id } from "~/domain/shared/fields";
import { LIMITS } from "~/domain/shared/limits";
import type { Input } from "./form";
import { editForm } from "./form";
import {
  bilingual,
  colours,
  count,
  curation,
  day,
  input,
  maybe,
  money,
  name,
  oneFrom,
  optionalPicture,
  someFrom,
  tick,
} from "./inputs";

/** A stock as a page showed it: see `countStock`. A program may send none, and is then not asked about a conflict. */
const stockShown: Reader<number | "unlimited"> = (text) => (text === "unlimited" ? { value: text } : stockCount(text));

const sale = { salePrice: maybe(money), saleStarts: maybe(day), saleEnds: maybe(day) };
const counted = {
  sku: maybe(input("code", sku)),
  stock: maybe(input("number", stockCount)),
  stockShown: maybe(input("unseen", stockShown)),
};
const checksOwnConflicts = ["stock", "stockShown"];

export const variantForm = editForm({
  inputs: {
    ...bilingual("option", maybe(name)),
    price: money,
    ...counted,
    picture: optionalPicture,
    ...curation,
    ...sale,
  },
  folds: { sale: Object.keys(sale) },
  checksOwnConflicts,
  check: saleFault,
});

const FURTHER_PICTURES = [2, 3, 4, 5, 6, 7, 8, 9, LIMITS.productPictures] as const;

/** Each has a place beside it, such as `picture2Place`, that moves it. */
export const PICTURE_FIELDS = ["picture" as const, ...FURTHER_PICTURES.map((number) => `picture${number}` as const)];
type PictureField = (typeof PICTURE_FIELDS)[number];
const EMPTY_PICTURE_FIELDS = 3;

const pictures = Object.fromEntries(
  PICTURE_FIELDS.flatMap((field) => [
    [field, optionalPicture],
    [`${field}Place`, maybe(count)],
  ]),
) as Record<PictureField, typeof optionalPicture> & Record<`${PictureField}Place`, Input<number | null>>;
const addons = { addonGroupIds: someFrom("addonGroups"), hasNoAddons: tick };

/** Its price, SKU, stock and sale are its default variant's. With more than one, each is edited on its own page. */
export const productForm = editForm({
  inputs: {
    ...bilingual("name", name),
    ...bilingual("description", maybe(input("area", productDescription))),
    price: money,
    categoryId: oneFrom("categories", id),
    ...counted,
    variantCount: maybe<number>({ ...count, control: "unseen" }),
    preparationMinutes: maybe(count),
    occasionIds: someFrom("occasions"),
    colours,
    ...pictures,
    bestSeller: tick,
    freshPick: tick,
    hidden: tick,
    ...sale,
    ...addons,
  },
  folds: { sale: Object.keys(sale), addons: Object.keys(addons) },
  checksOwnConflicts: [...checksOwnConflicts, "variantCount"],
  addedLater: [...Object.keys({ ...sale, ...addons, colours }), ...PICTURE_FIELDS.slice(4)],
  unseen(typed) {
    const filled = PICTURE_FIELDS.filter((field) => typed[field]);
    const spare = PICTURE_FIELDS.filter((field) => !typed[field]).slice(EMPTY_PICTURE_FIELDS);
    const unmovable = PICTURE_FIELDS.filter((field) => filled.length < 2 || !typed[field]).map(
      (field) => `${field}Place`,
    );
    return [
      ...spare,
      ...unmovable,
      ...(Number(typed.variantCount) > 1 ? ["price", ...Object.keys({ ...counted, ...sale })] : []),
    ];
  },
  // With several variants these fields are unseen, and so could not be mended here.
  check: (values) => Number(values.variantCount) <= 1 && saleFault(values),
});
