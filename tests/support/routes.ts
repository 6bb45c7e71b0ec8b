import { readFileSync } from "node:fs";
import { matchPath, matchRoutes } from "react-router";
import routes from "~/routes";

/** Every route that has a URL, with the files of the layouts around it. */
export function allRoutes(entries = routes, parent = "", layouts = []) {
  return entries.flatMap(({ path = "", file, children }) => {
    const pattern = `${parent}/${path}`.replace("ar?", "").replace(/\/+/g, "/");
    return children ? allRoutes(children, pattern, [...layouts, file]) : [{ pattern, file, layouts }];
  });
}

export const isBackOffice = ({ pattern }) => pattern.startsWith("/admin");

/** The patterns of those routes that render a page, and that none of the paths reaches. */
export function pagesMissedBy(paths, candidates) {
  const pages = candidates.filter(({ file }) => file.endsWith(".tsx")).map(({ pattern }) => pattern);
  return pages.filter((pattern) => !paths.some((path) => matchPath(pattern, path.split("?")[0])));
}

/** The file of the route that answers a path. */
export function fileAt(path) {
  const candidates = allRoutes().map(({ pattern, file }) => ({ path: pattern, file }));
  return matchRoutes(candidates, path.split("?")[0])[0].route.file;
}

export const takesPosts = ({ file }) => /^export .*\b(function|as) action\b/m.test(readFileSync(`app/${file}`, "utf8"));
