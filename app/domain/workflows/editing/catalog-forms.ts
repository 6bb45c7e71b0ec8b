import { HOME_SECTIONS } from "~/domain/content/showcase";
import { oldPath, oldPathOf } from "~/domain/redirects/redirects";
import { id, oneOf } from "~/domain/shared/fields";
import type { ProblemCode } from "~/domain/shared/result";
import type { Day } from "~/domain/shared/time";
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

export const categoryForm = editForm({ inputs: { ...named, ...curation } });

export const occasionForm = editForm({ inputs: { ...named, picture: optionalPicture, ...curation } });

export const addonGroupForm = editForm({ inputs: { ...named, categoryIds: someFrom("categories"), ...curation } });

export const addonForm = editForm({
  inputs: { ...named, price: money, groupId: oneFrom("addonGroups", id), picture: optionalPicture, ...curation },
});

/** A card design or a gallery photo. */
export const galleryItemForm = editForm({ inputs: { ...named, picture, ...curation } });

const bannerWords = {
  ...bilingual("title", text(80)),
  ...bilingual("text", text(200)),
  ...bilingual("action", text(40)),
};

export const slideForm = editForm({
  inputs: {
    ...bannerWords,
    path: input("code", ownPath),
    background: input("colour", paleColour),
    picture,
    ...curation,
  },
  defaults: { path: "/products", background: "#f5e9e4" },
});

const endsBeforeStart = ({
  firstDay,
  lastDay,
}: Record<"firstDay" | "lastDay", Day | null>): { field: string; problem: ProblemCode } | false =>
  firstDay !== null && lastDay !== null && lastDay < firstDay && { field: "lastDay", problem: "endsBeforeStart" };

const homeSection = maybe(oneFrom("homeSections", oneOf(HOME_SECTIONS)));

export const seasonForm = editForm({
  inputs: {
    firstDay: day,
    lastDay: day,
    ...bannerWords,
    occasionId: maybe(oneFrom("occasions", id)),
    background: input("colour", paleColour),
    picture,
    firstSection: homeSection,
    secondSection: homeSection,
    thirdSection: homeSection,
  },
  defaults: { background: "#f5e9e4" },
  check: endsBeforeStart,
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
  check: endsBeforeStart,
});

export const redirectForm = editForm({
  inputs: { fromPath: input("code", oldPath), toPath: input("code", ownPath) },
  check: ({ fromPath, toPath }) => oldPathOf(toPath) === fromPath && { field: "toPath", problem: "redirectLoop" },
});
