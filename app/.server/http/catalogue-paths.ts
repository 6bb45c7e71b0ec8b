import type { ServerBuild } from "react-router";
import { CONTENT_SLUGS } from "~/domain/content/slugs";

const PAGES = [
  ...["products", "fresh-picks", "top-selling-products", "search", "branches", "cards", "gallery", ...CONTENT_SLUGS],
  "(products|categories|catalogs|\\d+)/\\d+",
];
const CATALOGUE_PATH = new RegExp(`^(/ar)?(/(${PAGES.join("|")})?)?(\\.data)?$`);
const HOME_DATA = "/_root.data";

/** The pages that are the same for every visitor, and their data. */
export const isCataloguePath = (path: string): boolean => path === HOME_DATA || CATALOGUE_PATH.test(path);

/**
 * The app with only those pages and the layouts. The router tries each of its routes in turn, twice for a page,
 * and the shortest paths last. Among all of them, that is a tenth of a listing's cost.
 */
export function catalogueOnly(build: ServerBuild): ServerBuild {
  // A layout has no path of its own.
  const isKept = (path: string | undefined): boolean =>
    !path || isCataloguePath(path.replace("ar?", "/ar").replace(/:\w+/g, "1"));
  const routes = Object.entries(build.routes).filter(([, route]) => isKept(route?.path));
  return { ...build, routes: Object.fromEntries(routes) };
}
