import { z } from "zod";
import { MARKER_FOLDER } from "../deployment";

// A backup is a gzipped tar: the manifest, then `files/<key>` and `tables/<table>/<number>.json` in any order, and
// last an entry that says it is complete.

export const MANIFEST = "baqah-backup.json";
export const END = "end";

export const FORMAT = 1;

export const manifestSchema = z.object({ format: z.number(), migration: z.string(), madeAt: z.iso.datetime() });
export type Manifest = z.output<typeof manifestSchema>;

/** The file store's folders that last. */
export const KEPT_FOLDERS = [MARKER_FOLDER, "pictures", "uploads"];

/** A picture's sizes are made again from its original. No key of ours has any other shape, or could leave the store. */
export const isKeptFile = (key: string): boolean =>
  /^(shop\/[\w-]+|pictures\/\w+\/original\.jpg|uploads\/[\w-]+\/(file|thumbnail))$/.test(key);

export interface Totals {
  rows: number;
  files: number;
}
