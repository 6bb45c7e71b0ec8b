import * as z from "zod/mini";
import type { Field } from "~/domain/shared/fields";
import { addonField } from "../addons/addon";
import { countCharacters } from "../personalization/personalization";
import {
  checkbox,
  converted,
  id,
  line,
  type OptionalField,
  optional,
  type Reader,
  required,
  upload,
  webLink,
  wholeNumber,
} from "../shared/fields";
import { LIMITS } from "../shared/limits";
import { cleanParagraphs } from "../shared/text";
import type { LineChoice } from "./cart";
import { quantityField } from "./cart";

/** One character can carry any number of marks, so the stored size needs a limit of its own. */
const MOST_UNITS_PER_CHARACTER = 16;

const quantity = wholeNumber(1, LIMITS.quantity, "quantityRange");
export const addonQuantity = wholeNumber(0, LIMITS.quantity, "addonQuantityRange");
export const cardMessage: Reader<string> = (input) => {
  const max = LIMITS.messageCharacters;
  const value = cleanParagraphs(input);
  const fits = value.length <= max * MOST_UNITS_PER_CHARACTER && countCharacters(value) <= max;
  return fits ? { value } : { problem: "tooLong", max };
};

export const lineFields = z.object({
  variantId: optional(id),
  quantity: optional(quantity),
  cardDesignId: optional(id),
  message: optional(cardMessage),
  link: optional(webLink),
  // A file is posted once. From then on the form carries its id, and a box to remove it.
  cardPicture: upload,
  cardPictureId: optional(line(64)),
  removeCardPicture: checkbox,
  video: upload,
  recordedVideo: upload,
  videoId: optional(line(64)),
  removeVideo: checkbox,
});

export type LineFormValues = z.input<typeof lineFields> & Partial<Record<`addon-${number}`, string>>;

/** A line's quantity, card, message, link, video and add-ons: the same on the product page and in the cart. */
export function lineFormSchema(addonIds: number[]): z.ZodMiniType<LineChoice, LineFormValues> {
  const addonFields: Record<`addon-${number}`, OptionalField<number>> = Object.fromEntries(
    addonIds.map((addonId) => [addonField(addonId), optional(addonQuantity)]),
  );
  return converted(z.extend(lineFields, addonFields), (form) => ({
    variantId: form.variantId,
    quantity: form.quantity ?? 1,
    personalization: {
      cardDesignId: form.cardDesignId,
      cardPictureId: form.removeCardPicture ? undefined : form.cardPictureId,
      message: form.message,
      link: form.link,
      videoId: form.removeVideo ? undefined : form.videoId,
    },
    addons: addonIds
      .map((addonId) => ({ addonId, quantity: form[addonField(addonId)] ?? 0 }))
      .filter((addon) => addon.quantity > 0),
  }));
}

export const couponCode = line(40);
export const requiredCouponCode = required(couponCode, "couponRequired");
/** The cart's one form: a coupon's code, and the quantities that were changed. */
export function cartFormSchema(
  lineIds: number[],
  needsCode: boolean,
): z.ZodMiniType<{ code?: string; quantities: { lineId: number; quantity: number }[] }> {
  const quantities: Record<`quantity-${number}`, Field<number>> = Object.fromEntries(
    lineIds.map((lineId) => [quantityField(lineId), required(quantity, "quantityRange")]),
  );
  const code = needsCode ? requiredCouponCode : optional(couponCode);
  return converted(z.extend(z.object({ code }), quantities), (form) => ({
    code: form.code,
    quantities: lineIds.map((lineId) => ({ lineId, quantity: Number(form[quantityField(lineId)]) })),
  }));
}

export const messageField = (lineId: number): `message-${number}` => `message-${lineId}`;

export type MessageFields = Record<`message-${number}`, OptionalField<string>>;

/** A card's message for each of some lines. */
export const messageFields = (lineIds: number[]): MessageFields =>
  Object.fromEntries(lineIds.map((lineId) => [messageField(lineId), optional(cardMessage)]));
