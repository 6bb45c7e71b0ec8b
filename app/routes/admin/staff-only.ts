import { Outlet } from "react-router";
import { staffGuard } from "~/.server/web/staff-session";
import type { Route } from "./+types/staff-only";

/** Guards every loader and action beneath it, so that a new route cannot forget to. */
export const middleware: Route.MiddlewareFunction[] = [staffGuard];

export default Outlet;
