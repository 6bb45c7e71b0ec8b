import type { MiddlewareFunction } from "react-router";
import { localeOfPath } from "~/i18n/paths";
import { connectionContext } from "../connection";
import { fallbackHeaders, fallbackPage } from "./fallback-page";

/** React Router answers every fault with 500. One that was an outage gets a 503 that asks nothing of the database. */
export const outageMiddleware: MiddlewareFunction<Response> = async ({ request, context }, next) => {
  const response = await next();
  if (response.status !== 500 || !context.get(connectionContext).metOutage) return response;
  const page = fallbackPage(localeOfPath(new URL(request.url).pathname), 503);
  return new Response(page, { status: 503, headers: fallbackHeaders(503) });
};
