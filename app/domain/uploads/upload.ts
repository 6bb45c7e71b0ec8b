import { PICTURE_BYTES } from "../media/posted-file";
import { LIMITS, MEGABYTE } from "../shared/limits";

/** The most bytes of each kind of private file. Each kind is also the name of the form field that posts it. */
export const UPLOAD_LIMITS = {
  video: LIMITS.videoMegabytes * MEGABYTE,
  recordedVideo: LIMITS.videoMegabytes * MEGABYTE,
  cardPicture: PICTURE_BYTES,
  receipt: PICTURE_BYTES,
} as const;

export type UploadKind = keyof typeof UPLOAD_LIMITS;

export interface StoredUpload {
  id: string;
  hasThumbnail: boolean;
}

/** Where its owner gets a private file. */
export const uploadPath = (id: string): string => `/files/${id}`;
export const thumbnailPath = (id: string): string => `/files/${id}/thumbnail`;
