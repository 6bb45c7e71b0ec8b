import type { Request, RequestHandler, Response } from "express";
import { describeRefusal } from "~/domain/shared/describe-refusal";
import type { ProblemCode } from "~/domain/shared/result";
import { DEFAULT_LOCALE, isLocale, LOCALES, type Locale } from "~/i18n/locale";
import { isApiPath } from "~/i18n/paths";
import { translatorFor } from "~/i18n/resources.server";
import type { ApiFailure } from "../respond";

const ROUTER_METHODS = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"];

export const isApiRequest = (request: Request): boolean => isApiPath(routedPath(request));

/** Deals with what React Router would otherwise answer itself, and not in JSON. */
export const normalizeApiRequest: RequestHandler = (request, response, next) => {
  const path = routedPath(request);
  if (!isRoutable(path)) return sendApiFailure(request, response, 400, "requestUnreadable");
  if (path.endsWith(".data")) return sendApiFailure(request, response, 404, "unknownCall");
  // A method that the router cannot carry becomes OPTIONS, which no call takes, and so gets the usual 405.
  if (!ROUTER_METHODS.includes(request.method)) request.method = "OPTIONS";
  // remix-i18next reads only the client's first language, and would answer `fr, ar` in English.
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
