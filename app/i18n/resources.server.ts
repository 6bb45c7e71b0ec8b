import { createInstance, type InitOptions, type TFunction } from "i18next";
import ar from "./ar/all";
import en from "./en/all";
import type { Locale } from "./locale";
import { createTranslation } from "./translate";

declare module "i18next" {
  interface CustomTypeOptions {
    resources: { translation: typeof en };
  }
}

export const resources = { en: { translation: en }, ar: { translation: ar } };

/** With the texts at hand, `init` finishes at once. Nothing is escaped: React and the mail templates do that. */
export const I18NEXT_OPTIONS: InitOptions = {
  resources,
  fallbackLng: false,
  initAsync: false,
  interpolation: { escapeValue: false },
};

const i18next = createInstance();
void i18next.init(I18NEXT_OPTIONS);

/** For a language other than the request's, or where there is no request: messages, invoices and commands. */
export const translatorFor = (locale: Locale): TFunction => i18next.getFixedT(locale);

/** For rendering pages, with the same code that hydrates them. */
export const PAGE_TRANSLATIONS = { en: createTranslation("en", en), ar: createTranslation("ar", ar) };
