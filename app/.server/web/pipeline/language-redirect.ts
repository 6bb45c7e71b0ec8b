import type { Request, RequestHandler } from "express";
import { DEFAULT_LOCALE, isLocale } from "~/i18n/locale";
import { localeOfPath, localizePath } from "~/i18n/paths";
import { languageCookie } from "../cookies";
import { acceptsArabicFirst } from "./negotiation";

/** Files and `.data` requests have an extension; the rest are named. */
const NOT_A_PAGE = /^\/(api|files)(\/|$)|^\/gift\/[^/]+\/.|\.[^/]*$/i;

/** Sends readers of Arabic from a plain URL to its `/ar` twin. A URL under `/ar` is always served as asked. */
export const redirectToPreferredLanguage: RequestHandler = (request, response, next) => {
  if (!isPlainPage(request)) return next();
  response.setHeader("Vary", "Accept-Language, Cookie");
  if (!prefersArabic(request)) return next();
  response.set("Cache-Control", "no-store").redirect(302, localizePath("ar", request.originalUrl));
};

export const belongsInArabic = (request: Request): boolean => isPlainPage(request) && prefersArabic(request);

function isPlainPage({ method, path }: Request): boolean {
  return ["GET", "HEAD"].includes(method) && !NOT_A_PAGE.test(path) && localeOfPath(path) === DEFAULT_LOCALE;
}

function prefersArabic(request: Request): boolean {
  const stored = languageCookie.read(request.headers.cookie);
  return isLocale(stored) ? stored === "ar" : acceptsArabicFirst(request);
}
