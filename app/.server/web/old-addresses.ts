import { type MiddlewareFunction, redirect } from "react-router";
import { findRedirect } from "~/domain/redirects/redirects.server";
import type { RouteArgs } from "./connection";
import { localeOf } from "./i18n";
import { localPath } from "./respond";

/** Sends an address of the shop's old platform to its new page, for good. */
export async function redirectFromOldAddress(args: RouteArgs): Promise<Response | undefined> {
  const target = await findRedirect(new URL(args.request.url).pathname, localeOf(args));
  return target === undefined ? undefined : redirect(String(localPath(target)), 301);
}

/** Only a page that is missing is looked up, so a redirect can hide none of the shop's own. */
export const oldAddressMiddleware: MiddlewareFunction<Response> = async (args, next) => {
  const response = await next();
  const isMissing = response.status === 404 && ["GET", "HEAD"].includes(args.request.method);
  return (isMissing && (await redirectFromOldAddress(args))) || response;
};
