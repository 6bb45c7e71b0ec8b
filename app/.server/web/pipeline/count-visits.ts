import type { Request, RequestHandler } from "express";
import { campaignCookie } from "~/.server/web/cookies";
import { LISTING_PARAMS } from "~/domain/catalog/listing";
import { campaignTag } from "~/domain/counts/campaign";
import { tally, tallySearch } from "~/domain/counts/counts.server";
import type { CacheRule } from "./cacheable-request";
import { isCrawler } from "./negotiation";
import { ownOrigin } from "./origin";

/** Stands in front of the page cache, and changes nothing that it sees. A visit is an arrival from outside the shop. */
export function countVisits(rule: CacheRule): RequestHandler {
  return (request, response, next) => {
    const { method, path, url, headers } = request;
    const isArrival = headers.accept?.startsWith("text/html") && !isFromShop(request);
    const params = method === "GET" && (isArrival || url !== path) && rule(path);
    if (!params) return next();

    const query = new URLSearchParams(url.slice(path.length));
    const tag = campaignTag(query.get("utm_campaign") || query.get("utm_source") || "");
    if (tag && isArrival) response.append("Set-Cookie", campaignCookie.write(tag));

    // A redirect to the reader's language is counted where it ends.
    response.on("finish", () => {
      if ((response.statusCode !== 200 && response.statusCode !== 304) || isCrawler(request)) return;
      if (isArrival) tally("visits");
      if (params.includes("q") && !LISTING_PARAMS.some((name) => query.has(name))) tallySearch(query.get("q") ?? "");
    });
    next();
  };
}

const isFromShop = (request: Request): boolean =>
  request.headers.referer?.startsWith(`${ownOrigin(request)}/`) ?? false;
