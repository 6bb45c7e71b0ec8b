import type { ParseKeys } from "i18next";
import { data, redirect, replace } from "react-router";
import type { ErrorKind } from "~/components/layout/error-kind";
import { parseId } from "~/domain/shared/ids";
import { toLatinDigits } from "~/domain/shared/text";
import { localizePath } from "~/i18n/paths";
import type { RouteArgs } from "./connection";
import { localeOf, translator } from "./i18n";
import { showToast } from "./toast";

interface RedirectOptions {
  toast?: ParseKeys;
  headers?: HeadersInit;
}

/** Redirects to one of the shop's paths, in the reader's language. */
export function redirectTo(args: RouteArgs, path: string, { toast, headers }: RedirectOptions = {}): Response {
  if (toast) showToast(args, translator(args)(toast));
  return redirect(localizePath(localeOf(args), path), { status: args.request.method === "GET" ? 302 : 303, headers });
}

/** Returns to the page that the form was on, without adding it to the history a second time. */
export function stayOn(args: RouteArgs, path: string, options?: RedirectOptions): Response {
  const { status, headers } = redirectTo(args, path, options);
  return replace(headers.get("Location") ?? "/", { status, headers });
}

/** A path that a request supplied, if it stays on this site. */
export function localPath(supplied: unknown): string | undefined {
  const base = "http://shop.invalid";
  if (typeof supplied !== "string" || !supplied.startsWith("/") || !URL.canParse(supplied, base)) return undefined;
  // Parsing as a browser would catches `//host`, `/\host` and hidden tabs, and encodes Arabic for the header.
  const { origin, pathname, search, hash } = new URL(supplied, base);
  return origin === base && !pathname.includes("//") ? pathname + search + hash : undefined;
}

export function pathAndQuery(request: Request): string {
  const { pathname, search } = new URL(request.url);
  return pathname + search;
}

export function queryOf({ request }: RouteArgs): URLSearchParams {
  return new URL(request.url).searchParams;
}

/** A page number or size from the query, if it is a whole number from 1 up. */
export function countParam(args: RouteArgs, name: string): number | undefined {
  const digits = toLatinDigits(queryOf(args).get(name) ?? "");
  return /^0*[1-9]\d*$/.test(digits) ? Number(digits) : undefined;
}

/** Ends the request with a designed error page. */
export function fail(status: number, kind: ErrorKind): never {
  throw data({ kind }, { status });
}

export function found<Value>(value: Value | null | undefined, kind: ErrorKind = "notFound"): Value {
  return value ?? fail(404, kind);
}

/** The id in a URL; anything else there is a page that does not exist. */
export function idParam(param: string | undefined): number {
  return found(parseId(param));
}

/** The loader of a route that only takes posts. */
export function goHome(args: RouteArgs): Response {
  return redirectTo(args, "/");
}

export interface ApiFailure {
  success: false;
  message: string;
  code: string;
  errors: Record<string, string[]>;
}
