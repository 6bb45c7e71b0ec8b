import { z } from "zod";
import { type PictureKey, picturePath } from "~/domain/media/pictures";
import type { Halalas } from "~/domain/shared/money";
import type { Bilingual } from "~/i18n/locale";

export const idShape = z.int().min(1);
export const moneyShape = z.number().min(0).describe("Riyals, VAT included.");
export const pictureShape = z.url().describe("A public JPEG, which may be kept for good.");
export const dayShape = z.iso.date();
export const clockShape = z
  .string()
  .regex(/^\d\d:\d\d$/)
  .describe("24-hour time in Riyadh.");

export const namedShape = z.object({ id: idShape, english_name: z.string(), arabic_name: z.string() });

/** The answer of a call that has nothing to return. */
export const NOTHING = z.object({ data: z.null() });

export const riyals = (amount: Halalas): number => amount / 100;

export function presentNamed({ id, name }: { id: number; name: Bilingual }): z.input<typeof namedShape> {
  return { id, english_name: name.en, arabic_name: name.ar };
}

export function pictureUrl(origin: string, key: PictureKey): string;
export function pictureUrl(origin: string, key: PictureKey | null): string | null;
export function pictureUrl(origin: string, key: PictureKey | null): string | null {
  // JPEG, since every phone's image loader reads it.
  return key && origin + picturePath({ key, size: 720, format: "jpg" });
}
