import { LIMITS, MEGABYTE } from "../shared/limits";

/** A posted file, on disk until its request ends. Nothing is kept of one that is over its limit, or did not fit. */
export type Upload = { path: string } | "tooLarge" | "noRoom";

export const PICTURE_BYTES = LIMITS.pictureMegabytes * MEGABYTE;
