/** Names a stored picture. A changed picture gets a new key, so its URLs can be cached for good. */
export type PictureKey = string;

/** Lengths of a picture's shorter side, in pixels. */
export const PICTURE_SIZES = [160, 320, 480, 720, 1080] as const;
export const PICTURE_TYPES = { avif: "image/avif", webp: "image/webp", jpg: "image/jpeg" } as const;

export interface PictureVariant {
  key: PictureKey;
  size: (typeof PICTURE_SIZES)[number];
  format: keyof typeof PICTURE_TYPES;
}

/** What is known of a picture once its sizes have been made. */
export interface PictureLook {
  /** Its main colour, as `#rrggbb`, to show while it loads. */
  colour: string;
  hasAvif: boolean;
}

export function picturePath({ key, size, format }: PictureVariant): string {
  return `/pictures/${key}-${size}.${format}`;
}

export function parsePictureName(name: string): PictureVariant | undefined {
  const [, key = "", digits, format] = /^(\w+)-(\d+)\.(avif|webp|jpg)$/.exec(name) ?? [];
  const size = PICTURE_SIZES.find((candidate) => String(candidate) === digits);
  return isPictureKey(key) && size && (format === "avif" || format === "webp" || format === "jpg")
    ? { key, size, format }
    : undefined;
}

export const isPictureKey = (text: string): boolean => /^[0-9a-f]{20}$/.test(text);

/** Whether a sheet names a picture by its address on the web, and not as a file. */
export const isPictureUrl = (name: string): boolean => /^https?:\/\//i.test(name) && URL.canParse(name);
