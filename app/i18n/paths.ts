import type { Locale } from "./locale";

/** Case is ignored, as the router ignores it. `/ar.data` is the Arabic home page's data. */
const ARABIC_PREFIX = /^\/ar(?=$|[/?#]|\.data)/i;

export function localeOfPath(path: string): Locale {
  return ARABIC_PREFIX.test(path) ? "ar" : "en";
}

/** The same page in the given language. Takes a path in either language, with any query. */
export function localizePath(locale: Locale, path: string): string {
  const plain = path.replace(ARABIC_PREFIX, "").replace(/^\/*/, "/");
  return locale === "ar" ? `/ar${plain.replace(/^\/(?=$|[?#])/, "")}` : plain;
}

export function directionOf(locale: Locale): "ltr" | "rtl" {
  return locale === "ar" ? "rtl" : "ltr";
}

/** Case is ignored, as the router ignores it, and the router would take `/api.data` for the API's route. */
export const isApiPath = (path: string): boolean => /^\/api(\/|\.data$|$)/i.test(path);
