import { createInstance, type TFunction } from "i18next";
import type { Locale } from "~/domain/text/locale";
import ar from "./ar/all";
import en from "./en/all";
import { createTranslation } from "./translate";

declare module "i18next" {
  interface CustomTypeOptions {
    resources: { translation: typeof en };
  }
}

export const resources = { en: { translation: en }, ar: { translation: ar } };

// One instance serves every request. With the texts at hand, `init` finishes at once.
const i18next = createInstance();
void i18next.init({ resources, fallbackLng: false, initAsync: false, interpolation: { escapeValue: false } });

/** For what the server words by itself: refusals, toasts, messages, invoices and the API. It escapes nothing. */
export const translatorFor = (locale: Locale): TFunction => i18next.getFixedT(locale);

/** For drawing pages, with the code that the browser will draw them with again. */
export const PAGE_TRANSLATIONS = { en: createTranslation("en", en), ar: createTranslation("ar", ar) };
