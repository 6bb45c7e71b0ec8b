import type { PersonalizationColumns } from "~/.server/platform/db/tables/gifts";
import { listCardDesigns } from "../content/showcase.server";
import { done, type Result, refuse } from "../shared/result";
import { findUpload } from "../uploads/uploads.server";
import type { Personalization, PersonalizationChoice } from "./personalization";

interface ShownColumns extends PersonalizationColumns {
  cardEn: string | null;
  cardAr: string | null;
  cardImage: string | null;
  hasThumbnail: number | null;
}

/** Reads a cart's or an order's line, joined to its video. */
export function readPersonalization(row: ShownColumns): Personalization {
  const { cardDesignId: id, cardEn: en, cardAr: ar, cardImage: picture, videoId } = row;
  return {
    cardDesign:
      id !== null && en !== null && ar !== null && picture !== null ? { id, name: { en, ar }, picture } : undefined,
    cardPictureId: row.cardPictureId ?? undefined,
    message: row.message ?? undefined,
    link: row.link ?? undefined,
    video: videoId === null ? undefined : { id: videoId, hasThumbnail: row.hasThumbnail === 1 },
  };
}

export function personalizationColumns(choice: PersonalizationChoice): PersonalizationColumns {
  const { cardDesignId = null, cardPictureId = null, message = null, link = null, videoId = null } = choice;
  return { cardDesignId: cardPictureId ? null : cardDesignId, cardPictureId, message, link, videoId };
}

/** Refuses a design that is not on offer, and a file that is gone, of another kind or someone else's. */
export async function checkPersonalization(customerId: number, choice: PersonalizationChoice): Promise<Result> {
  const { cardDesignId, cardPictureId, videoId } = choice;
  if (cardDesignId !== undefined && !(await listCardDesigns()).some(({ id }) => id === cardDesignId)) {
    return refuse("invalidChoice", { field: "cardDesignId" });
  }
  if (cardPictureId !== undefined && (await findUpload(customerId, cardPictureId))?.kind !== "cardPicture") {
    return refuse("uploadGone", { field: "cardPicture" });
  }
  if (videoId !== undefined && !(await findUpload(customerId, videoId))?.contentType.startsWith("video/")) {
    return refuse("uploadGone", { field: "video" });
  }
  return done;
}
