import { createInstance, type i18n, type TFunction } from "i18next";
import type { Locale } from "~/domain/text/locale";
import ar from "./ar/all";
import en from "./en/all";
import { I18NEXT_OPTIONS } from "./options";

/** Both languages. A browser loads only the texts of the one that it shows. */
export const resources = { en: { translation: en }, ar: { translation: ar } };

/** For work that no request's middleware has prepared. With the texts at hand, `init` finishes at once. */
export function i18nextFor(lng: Locale): i18n {
  const instance = createInstance();
  void instance.init({ ...I18NEXT_OPTIONS, resources, lng });
  return instance;
}

export const translatorFor = (locale: Locale): TFunction => i18nextFor(locale).t;
