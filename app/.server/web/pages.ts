import { createContext, type ServerBuild } from "react-router";
import type { PageHandle } from "~/components/layout/page-handle";

/** A route that has a URL, with its own handle laid over those of its layouts. */
export interface Page extends PageHandle {
  id: string;
  /** The whole pattern, such as `/ar?/order/:orderId`. */
  path: string;
}

export const pagesContext = createContext<Page[]>();

export function pagesOf({ routes }: ServerBuild): Page[] {
  const resolve = (id: string | undefined): Page => {
    const route = id && routes[id];
    if (!route) return { id: "", path: "" };
    const parent = resolve(route.parentId);
    return {
      ...parent,
      ...(route.module.handle as PageHandle),
      id: route.id,
      path: parent.path + (route.path ? `/${route.path}` : ""),
    };
  };
  const layouts = new Set(Object.values(routes).map((route) => route?.parentId));
  return Object.keys(routes).flatMap((id) => (layouts.has(id) ? [] : resolve(id)));
}

/** The English paths of the pages that say this to crawlers, each up to its first parameter. */
export function pathsFor(robots: Page["robots"], pages: Page[]): string[] {
  return pages.filter((page) => page.robots === robots).map(({ path }) => path.replace(/^\/ar\?|:.*/g, "") || "/");
}
