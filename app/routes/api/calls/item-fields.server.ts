import { z } from "zod";
import type { FileLimits } from "~/.server/web/body";
import type { LineChoice } from "~/domain/cart/cart";
import { addonQuantity, lineFields } from "~/domain/cart/schemas";
import type { PersonalizationChoice } from "~/domain/personalization/personalization";
import { optional } from "~/domain/shared/fields";
import { LIMITS } from "~/domain/shared/limits";
import { ok, type Result } from "~/domain/shared/result";
import { storeUpload } from "~/domain/uploads/store-upload.server";
import { UPLOAD_LIMITS, uploadPath } from "~/domain/uploads/upload";
import { supplyThumbnail } from "~/domain/uploads/videos.server";
import type { WireNames } from "../wire/endpoint";
import { type FileValue, file, ignored, integer, optionalId, text, uploadIn } from "../wire/fields";

// An item is written alike for the cart and for an order, but for the names of its video and of an add-on's id.

export const price = ignored("number", "Ignored: the shop sets every price.");

export const itemFields = z.object({
  variant_id: optionalId("One of the product's `variants`. A new item without it gets the first."),
  quantity: integer(lineFields.shape.quantity, "How many of the product.", { maximum: LIMITS.quantity }),
  price,
  message: text(lineFields.shape.message, `For the card: up to ${LIMITS.messageCharacters} characters.`),
  link: text(lineFields.shape.link, "An http or https link for the card's page."),
  card_id: optionalId("A design from `/cards`."),
  card_image: file("The customer's own picture, in place of a design."),
  record_video: file("A recorded video, which wins over an uploaded one."),
  thumbnail: file("A picture of the video sent with it, used if the shop cannot take a frame itself."),
});

export const uploadedVideo = file(`MP4, MOV, WebM or 3GP, up to ${LIMITS.videoMegabytes} MB.`);

export const addonFields = {
  quantity: integer(optional(addonQuantity), "Its own, whatever the item's. One when left out; zero is none.", {
    minimum: 0,
    maximum: LIMITS.quantity,
  }),
  price,
};

export function itemFiles(videoName: string, wrap = (name: string): string => name): FileLimits {
  return {
    [wrap(videoName)]: UPLOAD_LIMITS.video,
    [wrap("record_video")]: UPLOAD_LIMITS.recordedVideo,
    [wrap("card_image")]: UPLOAD_LIMITS.cardPicture,
    [wrap("thumbnail")]: UPLOAD_LIMITS.cardPicture,
  };
}

export function itemNames(videoName: string): WireNames {
  return {
    productId: "product_id",
    variantId: "variant_id",
    cardDesignId: "card_id",
    cardPicture: "card_image",
    video: videoName,
    recordedVideo: "record_video",
  };
}

export function chosenAddons(entries: { addonId: number; quantity?: number }[] = []): LineChoice["addons"] {
  return entries.map(({ addonId, quantity = 1 }) => ({ addonId, quantity })).filter(({ quantity }) => quantity > 0);
}

/** Stores the item's files. A part that was sent empty comes back as undefined, and one not sent has no key. */
export async function receivePersonalization(
  customerId: number,
  item: z.output<typeof itemFields>,
  uploaded: FileValue | undefined,
): Promise<Result<PersonalizationChoice>> {
  const picture = await receiveCardPicture(customerId, item);
  if (!picture.ok) return picture;
  const video = await receiveVideo(customerId, item, uploaded);
  if (!video.ok) return video;
  return ok({
    ...("message" in item && { message: item.message }),
    ...("link" in item && { link: item.link }),
    ...("card_id" in item && { cardDesignId: item.card_id }),
    ...picture.value,
    ...video.value,
  });
}

async function receiveCardPicture(
  customerId: number,
  { card_id: designId, card_image: picture }: z.output<typeof itemFields>,
): Promise<Result<PersonalizationChoice>> {
  const upload = uploadIn(picture);
  if (!upload) {
    const isOwnSentBack = picture instanceof URL && picture.pathname.includes(uploadPath(""));
    // An earlier picture would go on hiding a newly chosen design.
    const isDropped = picture === "blank" || (designId !== undefined && !isOwnSentBack);
    return ok(isDropped ? { cardPictureId: undefined } : {});
  }
  const stored = await storeUpload(customerId, "cardPicture", upload);
  return stored.ok ? ok({ cardPictureId: stored.value.id }) : stored;
}

async function receiveVideo(
  customerId: number,
  { record_video: recorded, thumbnail }: z.output<typeof itemFields>,
  uploaded: FileValue | undefined,
): Promise<Result<PersonalizationChoice>> {
  const upload = uploadIn(recorded) ?? uploadIn(uploaded);
  const sent = [recorded, uploaded];
  const isSentBack = sent.some((value) => value instanceof URL);
  if (!upload) return ok(sent.includes("blank") && !isSentBack ? { videoId: undefined } : {});

  const stored = await storeUpload(customerId, uploadIn(recorded) ? "recordedVideo" : "video", upload);
  if (!stored.ok) return stored;
  const picture = uploadIn(thumbnail);
  const pictured = picture && (await supplyThumbnail(stored.value, picture));
  return pictured?.ok === false ? pictured : ok({ videoId: stored.value.id });
}
