/** A posted file, on disk until its request ends. Nothing is kept of one that is over its limit. */
export type Upload = { path: string } | "tooLarge";
