import type { ServerBuild } from "react-router";
import { pagesOf } from "~/.server/web/pages";

/** The first segment of a path or a pattern, after any language. */
const firstSegment = (path: string): string => /^(?:\/ar\??(?=[/.]|$))?\/?([^/.]*)/.exec(path)?.[1] ?? "";

/**
 * The router tries its routes one by one, several times for each request, and there are hundreds. So each first segment
 * gets a handler of its own, which knows only the routes that could match. Any other path goes to the whole app.
 */
export function byFirstSegment<Handler>(
  build: ServerBuild,
  create: (build: ServerBuild) => Handler,
): (path: string) => Handler {
  const pages = pagesOf(build).map(({ id, path }) => ({ id, segment: firstSegment(path) }));
  const handlers = new Map<string, Handler>();
  const whole = create(build);

  return (path) => {
    const wanted = firstSegment(path);
    if (!handlers.has(wanted) && pages.some(({ segment }) => segment === wanted)) {
      const ids = pages.filter(({ segment }) => segment === wanted || /^[:*]/.test(segment)).map(({ id }) => id);
      handlers.set(wanted, create(withOnly(ids, build)));
    }
    return handlers.get(wanted) ?? whole;
  };
}

/** The browser still loads the whole manifest, by its URL. */
function withOnly(ids: string[], build: ServerBuild): ServerBuild {
  const kept = new Set(ids);
  // A set visits what is added to it meanwhile, so this climbs to the root.
  for (const id of kept) kept.add(build.routes[id]?.parentId ?? id);
  const pick = <Route>(routes: Record<string, Route>): Record<string, Route> =>
    Object.fromEntries(Object.entries(routes).filter(([id]) => kept.has(id)));
  return { ...build, routes: pick(build.routes), assets: { ...build.assets, routes: pick(build.assets.routes) } };
}
