import type { Request, RequestHandler } from "express";
import { DEFAULT_LOCALE, isLocale, LOCALES } from "~/domain/text/locale";
import { localeOfPath, localizePath } from "~/i18n/paths";
import { languageCookie } from "./cookies";

/** Files and `.data` requests have an extension; the rest are named. */
const NOT_A_PAGE = /^\/(api|files)(\/|$)|^\/gift\/[^/]+\/.|\.[^/]*$/i;

/** Sends readers of Arabic from a plain URL to its `/ar` twin. A URL under `/ar` is always served as asked. */
export const redirectToPreferredLanguage: RequestHandler = (request, response, next) => {
  const isPlainPage = !NOT_A_PAGE.test(request.path) && localeOfPath(request.path) === DEFAULT_LOCALE;
  if (!isPlainPage || !["GET", "HEAD"].includes(request.method)) return next();

  response.vary("Accept-Language").vary("Cookie");
  if (!prefersArabic(request)) return next();
  response.set("Cache-Control", "no-store").redirect(302, localizePath("ar", request.originalUrl));
};

function prefersArabic(request: Request): boolean {
  const stored = languageCookie.read(request.headers.cookie);
  return (isLocale(stored) ? stored : request.acceptsLanguages(...LOCALES)) === "ar";
}
