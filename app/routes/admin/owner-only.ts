import { Outlet } from "react-router";
import { ownerGuard } from "~/.server/web/staff-session";
import type { Route } from "./+types/owner-only";

export const middleware: Route.MiddlewareFunction[] = [ownerGuard];

/** Makes a browser with scripts ask the server, and so meet the guard, even for a page that has no data. */
export const loader = (): null => null;

export default Outlet;
