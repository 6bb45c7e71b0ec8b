import { Outlet } from "react-router";
import type { PageHandle } from "~/components/layout/page-handle";
import type { Route } from "./+types/layout";

/** A recipient's pages have no prices, so they go without the shop's header and its offers. */
export const handle: PageHandle = { i18n: ["gifts"], isPlain: true };

export const middleware: Route.MiddlewareFunction[] = [
  async (_args, next) => {
    const response = await next();
    response.headers.set("Cache-Control", "private, no-store");
    response.headers.set("X-Robots-Tag", "noindex");
    return response;
  },
];

export default Outlet;
