import type { ErrorRequestHandler, Request, Response } from "express";
import { renderToStaticMarkup } from "react-dom/server";
import { isOutage } from "~/.server/platform/outage";
import type { Locale } from "~/i18n/locale";
import { directionOf, localeOfPath, localizePath } from "~/i18n/paths";
import { resources } from "~/i18n/resources.server";
import { isApiRequest, sendApiFailure } from "./api";
import { requestLog } from "./request-log";

const KINDS = { 400: "badRequest", 403: "foreignOrigin", 404: "notFound", 500: "fault", 503: "away" } as const;

type FallbackStatus = keyof typeof KINDS;

const STYLE =
  "body{margin:0;padding:18vh 24px;background:#fdfaf6;color:#23201f;font:17px/1.7 system-ui,sans-serif;text-align:center}" +
  "h1{color:#173f35;font:400 30px/1.4 Georgia,serif}p{max-width:30em;margin:0 auto 28px}" +
  "a{display:inline-block;padding:12px 28px;border-radius:99px;background:#173f35;color:#fff;text-decoration:none}";

/** For requests that are refused or fail before they reach the app. */
export function sendFallback(request: Request, response: Response, status: FallbackStatus): void {
  if (isApiRequest(request)) sendApiFailure(request, response, status, status >= 500 ? "fault" : "requestUnreadable");
  else
    response
      .status(status)
      .set(fallbackHeaders(status))
      .send(fallbackPage(localeOfPath(request.path), status));
}

export function fallbackHeaders(status: FallbackStatus): Record<string, string> {
  return {
    "Content-Type": "text/html; charset=utf-8",
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'",
    ...(status === 503 && { "Retry-After": "5" }),
  };
}

/** Self-contained, since the app's own styles may be what failed. */
export function fallbackPage(locale: Locale, status: FallbackStatus): string {
  const { errorPage } = resources[locale].translation;
  const { title, text } = errorPage[KINDS[status]];
  const page = (
    <html lang={locale} dir={directionOf(locale)}>
      <head>
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{title}</title>
        <style>{STYLE}</style>
      </head>
      <body>
        <main>
          <h1>{title}</h1>
          <p>{text}</p>
          <a href={localizePath(locale, "/")}>{errorPage.goHome}</a>
        </main>
      </body>
    </html>
  );
  return `<!DOCTYPE html>${renderToStaticMarkup(page)}`;
}

export const errorHandler: ErrorRequestHandler = (error: { status?: number }, request, response, next) => {
  if (response.headersSent) return next(error);
  const status = error.status ?? 500;
  if (status >= 500) requestLog(response).error({ err: error }, "A request failed");
  sendFallback(request, response, isOutage(error) ? 503 : status >= 500 ? 500 : status === 404 ? 404 : 400);
};
