import { sendFile } from "~/.server/web/send-file";
import { findGiftCard } from "~/domain/orders/gifts/recipient-view.server";
import { openUpload } from "~/domain/uploads/uploads.server";
import type { Route } from "./+types/card-file";

/** A card's own video, poster or picture, for whoever holds its token. */
export async function loader({ request, params: { token, name } }: Route.LoaderArgs): Promise<Response> {
  const gift = await findGiftCard(token);
  const id = name === "picture" ? gift?.card.cardPictureId : ["video", "poster"].includes(name) && gift?.card.video?.id;
  return sendFile(
    request,
    gift && id ? await openUpload(gift.buyerId, id, name === "poster" ? "thumbnail" : "file") : undefined,
  );
}
