import { z } from "zod";
import type { LineAddon } from "~/domain/addons/addon";
import type { CartLine } from "~/domain/cart/cart";
import { lineTotal } from "~/domain/cart/totals";
import type { OrderLine } from "~/domain/orders/order";
import { thumbnailPath, uploadPath } from "~/domain/uploads/upload";
import { recordingsAmong } from "~/domain/uploads/videos.server";
import { idShape, moneyShape, namedShape, pictureShape, pictureUrl, presentNamed, riyals } from "./common";

// What a cart's item and an order's have in common.

type Line = CartLine | OrderLine;

const privateFile = (description: string): z.ZodNullable<z.ZodURL> =>
  z.url().nullable().describe(`${description} Fetch it with the bearer token.`);

const goodsId = z.int().min(0).describe("0 on an order's custom line, which staff named and priced.");

export const itemShape = z.object({
  id: idShape,
  product_id: goodsId,
  variant_id: goodsId,
  product: namedShape.extend({ id: goodsId, website_image: pictureShape.nullable() }),
  price: moneyShape.describe("Riyals for one, without add-ons."),
  quantity: z.int().min(1),
  total: moneyShape.describe("Riyals for the whole item, with its add-ons."),
  message: z.string().nullable(),
  link: z.string().nullable(),
  card_id: idShape.nullable(),
  card_image: privateFile("The customer's own picture, or else the card's design."),
  uploadvideo: privateFile("The video, if it was uploaded."),
  record_video: privateFile("The video, if it was recorded."),
  thumbnail: privateFile("A frame of the video."),
});

export type ItemPresenter = (line: Line) => z.input<typeof itemShape>;

/** Looks up, once for all these lines, which of its two fields each video belongs in. */
export async function itemPresenter(origin: string, lines: Line[]): Promise<ItemPresenter> {
  const recordings = await recordingsAmong(lines.flatMap((line) => line.personalization.video?.id ?? []));
  const api = `${origin}/api`;
  return (line) => {
    const { cardDesign, cardPictureId, message = null, link = null, video } = line.personalization;
    const videoUrl = video ? api + uploadPath(video.id) : null;
    const isRecording = video !== undefined && recordings.has(video.id);
    return {
      id: line.id,
      product_id: line.productId ?? 0,
      variant_id: line.variantId ?? 0,
      product: {
        ...presentNamed({ id: line.productId ?? 0, name: line.name }),
        website_image: pictureUrl(origin, line.picture),
      },
      price: riyals(line.price),
      quantity: line.quantity,
      total: riyals(lineTotal(line)),
      message,
      link,
      card_id: cardDesign?.id ?? null,
      card_image: cardPictureId ? api + uploadPath(cardPictureId) : pictureUrl(origin, cardDesign?.picture ?? null),
      uploadvideo: isRecording ? null : videoUrl,
      record_video: isRecording ? videoUrl : null,
      thumbnail: video?.hasThumbnail ? api + thumbnailPath(video.id) : null,
    };
  };
}

export const itemAddonShape = z.object({
  id: idShape.describe("The add-on's id: an item holds each add-on once."),
  quantity: z.int().min(1).describe("Not multiplied by the item's quantity."),
  price: moneyShape,
  addon: namedShape.extend({ price: moneyShape }),
});

export function presentItemAddon({ addonId: id, name, price, quantity }: LineAddon): z.input<typeof itemAddonShape> {
  return { id, quantity, price: riyals(price), addon: { ...presentNamed({ id, name }), price: riyals(price) } };
}
