import { parse } from "cookie";
import type { Request as ExpressRequest } from "express";
import { LRUCache } from "lru-cache";
import { matchRoutes } from "react-router";
import { parseId } from "~/domain/shared/ids";
import type { Day } from "~/domain/shared/time";
import { isApiPath } from "~/i18n/paths";
import { wantedDay } from "../city";
import { cityCookie, dayCookie, PERSONAL_COOKIES } from "../cookies";
import type { Page } from "../pages";
import { wantsLiteMode } from "../rendering/lite-mode";
import { belongsInArabic } from "./language-redirect";
import { ownOrigin } from "./origin";

/** What adverts add to a link. Each visitor has their own, and the page is the same. */
const TRACKING_PARAMETER = /^(utm_\w+|(g|fb|tt|tw|msk|sc)clid|[gw]braid|gad_\w+|sccid|igshid|srsltid)$/i;

/** All that a visitor's catalogue page may depend on. */
export interface CacheableRequest {
  url: string;
  cityId: number | undefined;
  day: Day | undefined;
  isLiteMode: boolean;
}

/** The query parameters that a cacheable page reads, or false for any other path. */
export type CacheRule = (path: string) => string[] | false;

export function cacheRuleOf(pages: Page[]): CacheRule {
  // Matching a path takes far longer than sending a cached page.
  const matched = new LRUCache<string, string[] | false>({
    maxSize: 100_000,
    sizeCalculation: (_params, path) => path.length,
    memoMethod: (path) => matchRoutes(pages, path)?.[0]?.route.cache?.params ?? false,
  });
  return (requested) => {
    const path = requested.replace(/(_root)?\.data$/, "");
    // Any other extension is a file's, which `/:categoryId/:productId` would match.
    return !path.includes(".") && !isApiPath(path) && matched.memo(path);
  };
}

/** Nothing, when the answer could be this visitor's alone. */
export function readCacheableRequest(request: ExpressRequest, rule: CacheRule): CacheableRequest | undefined {
  const { method, path, url, headers } = request;
  if (method !== "GET" && method !== "HEAD") return undefined;
  const cookies = parse(headers.cookie ?? "");
  if (Object.values(PERSONAL_COOKIES).some((name) => cookies[name] !== undefined)) return undefined;
  const params = rule(path);
  if (!params || belongsInArabic(request)) return undefined;
  const query = url === path ? "" : sharedQuery(url.slice(path.length), params);
  if (query === undefined) return undefined;
  return {
    url: ownOrigin(request) + path + query,
    cityId: parseId(cityCookie.read(headers.cookie)),
    day: wantedDay(headers.cookie),
    isLiteMode: wantsLiteMode(request),
  };
}

/** The page is rendered for this request and never for the visitor's own, so nothing of theirs can get into it. */
export function anonymousRequest({ url, cityId, day, isLiteMode }: CacheableRequest): Request {
  const headers = new Headers(isLiteMode ? { "Save-Data": "on" } : {});
  if (cityId || day) headers.set("Cookie", `${cityCookie.name}=${cityId ?? ""}; ${dayCookie.name}=${day ?? ""}`);
  return new Request(url, { headers });
}

/** A page keeps its query in its links and forms, so one with a parameter that we do not know is not shared. */
function sharedQuery(search: string, params: string[]): string | undefined {
  const kept = [...new URLSearchParams(search)].filter(([name]) => !TRACKING_PARAMETER.test(name));
  if (!kept.every(([name]) => params.includes(name) || name === "_routes")) return undefined;
  return kept.length > 0 ? `?${new URLSearchParams(kept)}` : "";
}
