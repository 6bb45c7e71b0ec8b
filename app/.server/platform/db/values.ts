import type { BilingualColumns, Flag, Instant } from "./tables/columns";

export function flag(value: boolean | undefined): Flag {
  return value ? 1 : 0;
}

/** The present, or a moment some minutes from it, as stored. */
export function instant(minutesFromNow = 0): Instant {
  return new Date(Date.now() + minutesFromNow * 60_000).toISOString();
}

/** Reads the columns `nameEn` and `nameAr` as one text. */
export function readBilingual<Name extends string>(
  row: BilingualColumns<NoInfer<Name>>,
  name: Name,
): { en: string; ar: string } {
  return { en: row[`${name}En`], ar: row[`${name}Ar`] };
}

export function bilingualColumns<Name extends string>(
  name: Name,
  text: { en: string; ar: string },
): BilingualColumns<Name> {
  return { [`${name}En`]: text.en, [`${name}Ar`]: text.ar } as BilingualColumns<Name>;
}
