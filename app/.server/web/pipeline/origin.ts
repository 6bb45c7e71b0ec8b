import type { Request, RequestHandler } from "express";
import { config } from "~/.server/platform/config";
import { sendFallback } from "./fallback-page";
import { requestLog } from "./request-log";

const SAFE_METHODS = ["GET", "HEAD", "OPTIONS"];

/** Makes every request's URL the public one, whatever host and scheme a proxy used to reach this process. */
export const adoptPublicOrigin: RequestHandler = (request, response, next) => {
  const { ORIGIN, TRUST_PROXY } = config();
  const forwardedHost = TRUST_PROXY ? request.get("X-Forwarded-Host")?.split(",")[0] : undefined;
  // React Router's adapter would join a forwarded host to the internal port, so it is given the Host header alone.
  request.headers.host = ORIGIN?.host ?? forwardedHost ?? request.headers.host;
  delete request.headers["x-forwarded-host"];
  if (ORIGIN) Object.defineProperty(request, "protocol", { value: ORIGIN.protocol.replace(":", "") });

  if (request.headers.host && request.url.startsWith("/") && URL.canParse(ownOrigin(request))) next();
  else sendFallback(request, response, 400);
};

/** React Router checks only page actions; this covers resource routes too, and explains itself. */
export const refuseForeignPosts: RequestHandler = (request, response, next) => {
  if (SAFE_METHODS.includes(request.method)) return next();
  const origin = request.get("Origin");
  const expected = new URL(ownOrigin(request)).origin;
  // Browsers name the origin of every cross-site post, so a client that sends neither header is not one.
  if (origin === undefined ? request.get("Sec-Fetch-Site") !== "cross-site" : origin === expected) return next();
  requestLog(response).warn({ origin, expected }, "Refused a post from another origin; behind a proxy, set ORIGIN");
  sendFallback(request, response, 403);
};

export function ownOrigin(request: Request): string {
  return `${request.protocol}://${request.headers.host}`;
}
