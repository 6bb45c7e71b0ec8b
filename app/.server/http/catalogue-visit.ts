import { parse } from "cookie";
import type { Request as ExpressRequest } from "express";
import { parseId } from "~/domain/ids";
import { isCataloguePath } from "./catalogue-paths";
import { cityCookie, PERSONAL_COOKIES } from "./cookies";
import { belongsInArabic } from "./language-redirect";
import { wantsLeanPages } from "./lean";
import { ownOrigin } from "./origin";

const KNOWN_PARAMETERS = ["page", "per_page", "sort", "min_price", "max_price", "q", "_routes"];
/** What adverts add to a link. Each visitor has their own, and the page is the same. */
const TRACKING_PARAMETER = /^(utm_\w+|(g|fb|tt|tw|msk|sc)clid|[gw]braid|gad_\w+|sccid|igshid|srsltid)$/i;

/** All that a visitor's catalogue page may depend on. */
export interface CatalogueVisit {
  url: string;
  cityId: number | undefined;
  isLean: boolean;
}

/** Nothing, when the answer could be this visitor's alone. */
export function readCatalogueVisit(request: ExpressRequest): CatalogueVisit | undefined {
  const { method, path, url, headers } = request;
  if ((method !== "GET" && method !== "HEAD") || !isCataloguePath(path)) return undefined;
  if (belongsInArabic(request)) return undefined;
  const cookies = parse(headers.cookie ?? "");
  if (Object.values(PERSONAL_COOKIES).some((name) => cookies[name] !== undefined)) return undefined;
  const query = url === path ? "" : sharedQuery(url.slice(path.length));
  if (query === undefined) return undefined;
  return {
    url: ownOrigin(request) + path + query,
    cityId: parseId(cityCookie.read(headers.cookie)),
    isLean: wantsLeanPages(request),
  };
}

/** The page is drawn for this request and never for the visitor's own, so nothing of theirs can get into it. */
export function anonymousRequest({ url, cityId, isLean }: CatalogueVisit): Request {
  const headers = new Headers(isLean ? { "Save-Data": "on" } : {});
  if (cityId) headers.set("Cookie", `${cityCookie.name}=${cityId}`);
  return new Request(url, { headers });
}

/** A page keeps its query in its links and forms, so one with a parameter that we do not know is not shared. */
function sharedQuery(search: string): string | undefined {
  const kept = [...new URLSearchParams(search)].filter(([name]) => !TRACKING_PARAMETER.test(name));
  if (!kept.every(([name]) => KNOWN_PARAMETERS.includes(name))) return undefined;
  return kept.length > 0 ? `?${new URLSearchParams(kept)}` : "";
}
