import type { ServerBuild } from "react-router";
import { CONTENT_SLUGS } from "~/domain/content/slugs";

const PAGES = [
  ...["products", "fresh-picks", "top-selling-products", "search", "branches", "cards", "gallery", ...CONTENT_SLUGS],
  "(products|categories|catalogs|\\d+)/\\d+",
  // The router's name for the home page, when it asks for its data.
  "_root",
];
const CATALOGUE_PATH = new RegExp(`^(/ar)?(/(${PAGES.join("|")})?)?(\\.data)?$`);

/** The pages that are the same for every visitor, and their data. */
export const isCataloguePath = (path: string): boolean => CATALOGUE_PATH.test(path);

/**
 * The app with only those pages and the layouts. The router tries each of its routes in turn, twice for a page,
 * and the shortest paths last. Among all of them, that is a tenth of a listing's cost.
 */
export function catalogueOnly(build: ServerBuild): ServerBuild {
  const isKept = (path = ""): boolean => isCataloguePath(path.replace("ar?", "/ar").replace(/:\w+/g, "1"));
  const routes = Object.entries(build.routes).filter(([, route]) => isKept(route?.path));
  return { ...build, routes: Object.fromEntries(routes) };
}
