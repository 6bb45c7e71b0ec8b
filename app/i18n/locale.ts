export const LOCALES = ["en", "ar"] as const;
export type Locale = (typeof LOCALES)[number];
export const DEFAULT_LOCALE: Locale = "en";

/** A text that the shop keeps in both languages. */
export type Bilingual = Record<Locale, string>;

export function isLocale(value: unknown): value is Locale {
  return LOCALES.some((locale) => locale === value);
}

/** A value with each `Bilingual` in it, at any depth, replaced by one language's text. */
export type Localized<Value> = Value extends Bilingual
  ? string
  : Value extends object
    ? { [Key in keyof Value]: Localized<Value[Key]> }
    : Value;

/** Pages carry only the reader's language, which halves their data. */
export function localize<Value>(locale: Locale, value: Value): Localized<Value> {
  return pickLanguage(locale, value) as Localized<Value>;
}

function pickLanguage(locale: Locale, value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => pickLanguage(locale, item));
  if ("en" in value && "ar" in value) return value[locale];
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, pickLanguage(locale, item)]));
}
