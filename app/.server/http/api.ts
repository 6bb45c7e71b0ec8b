import type { Request, RequestHandler, Response } from "express";
import type { ProblemCode } from "~/domain/result";
import { DEFAULT_LOCALE, isLocale, LOCALES, type Locale } from "~/domain/text/locale";
import { describeRefusal } from "~/i18n/problems";
import { translatorFor } from "~/i18n/resources.server";

const ROUTER_METHODS = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"];

export interface ApiFailure {
  success: false;
  message: string;
  code: string;
  errors: Record<string, string[]>;
}

/** Case is ignored, as the router ignores it, and the router would take `/api.data` for the API's route. */
export const isApiPath = (path: string): boolean => /^\/api(\/|\.data$|$)/i.test(path);

export const isApiRequest = (request: Request): boolean => isApiPath(routedPath(request));

/** Deals with what React Router would otherwise answer itself, and not in JSON. */
export const admitApiRequest: RequestHandler = (request, response, next) => {
  const path = routedPath(request);
  if (!isRoutable(path)) return sendApiFailure(request, response, 400, "requestUnreadable");
  if (path.endsWith(".data")) return sendApiFailure(request, response, 404, "unknownCall");
  // A method that the router cannot carry becomes OPTIONS, which no call takes, and so gets the usual 405.
  if (!ROUTER_METHODS.includes(request.method)) request.method = "OPTIONS";
  // Negotiated once, here, so that the routes read a plain language.
  request.headers["accept-language"] = acceptedLocale(request);
  next();
};

export function sendApiFailure(request: Request, response: Response, status: number, code: ProblemCode): void {
  const message = describeRefusal(translatorFor(acceptedLocale(request)), { code });
  const failure: ApiFailure = { success: false, message, code, errors: {} };
  response.status(status).set("Cache-Control", "no-store").json(failure);
}

/** The path as the router will see it, so that `/api/../cart` is a page and gets a page's checks. */
function routedPath({ originalUrl, path }: Request): string {
  return originalUrl.startsWith("/") ? new URL(`http://shop.invalid${originalUrl}`).pathname : path;
}

function acceptedLocale(request: Request): Locale {
  const accepted = request.acceptsLanguages(...LOCALES);
  return isLocale(accepted) ? accepted : DEFAULT_LOCALE;
}

/** The router cannot decode a broken escape, and its `*` stops at a line break. */
function isRoutable(path: string): boolean {
  try {
    return /^.*$/.test(decodeURIComponent(path));
  } catch {
    return false;
  }
}
