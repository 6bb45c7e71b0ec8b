import { productDescription, sku, stockCount } from "~/domain/catalog/schemas";
import { id } from "~/domain/shared/fields";
import { editForm } from "./form";
import {
  bilingual,
  count,
  curation,
  day,
  input,
  maybe,
  money,
  name,
  oneFrom,
  optionalPicture,
  picture,
  someFrom,
  text,
  tick,
} from "./inputs";
import { couponCode, ownPath, paleColour, reduction, reductionAmount, reductionText } from "./readers";

const named = bilingual("name", name);

export const productForm = editForm({
  inputs: {
    ...named,
    ...bilingual("description", maybe(input("area", productDescription))),
    price: money,
    categoryId: oneFrom("categories", id),
    sku: maybe(input("code", sku)),
    stock: maybe(input("number", stockCount)),
    /** What the page showed: see `countStock`. */
    stockShown: maybe(input("unseen", stockCount)),
    preparationMinutes: maybe(count),
    occasionIds: someFrom("occasions"),
    picture: optionalPicture,
    picture2: optionalPicture,
    picture3: optionalPicture,
    picture4: optionalPicture,
    bestSeller: tick,
    freshPick: tick,
    hidden: tick,
  },
  checksOwnConflicts: ["stock", "stockShown"],
});

export const categoryForm = editForm({ inputs: { ...named, ...curation } });

export const occasionForm = editForm({ inputs: { ...named, picture: optionalPicture, ...curation } });

export const addonGroupForm = editForm({ inputs: { ...named, categoryIds: someFrom("categories"), ...curation } });

export const addonForm = editForm({
  inputs: { ...named, price: money, groupId: oneFrom("addonGroups", id), picture: optionalPicture, ...curation },
});

/** A card design or a gallery photo. */
export const galleryItemForm = editForm({ inputs: { ...named, picture, ...curation } });

export const slideForm = editForm({
  inputs: {
    ...bilingual("title", text(80)),
    ...bilingual("text", text(200)),
    ...bilingual("action", text(40)),
    path: input("code", ownPath),
    background: input("colour", paleColour),
    picture,
    ...curation,
  },
  defaults: { path: "/products", background: "#f5e9e4" },
});

export const couponForm = editForm({
  inputs: {
    code: input("code", couponCode),
    reduction: { ...input("code", reduction, reductionText), toAmount: reductionAmount },
    firstDay: maybe(day),
    lastDay: maybe(day),
    maxUses: maybe(count),
    maxUsesPerCustomer: maybe(count),
    minimum: maybe(money),
    uses: maybe({ ...count, control: "unseen" }),
    hidden: tick,
  },
  check: ({ firstDay, lastDay }) =>
    firstDay !== null && lastDay !== null && lastDay < firstDay && { field: "lastDay", problem: "endsBeforeStart" },
});
