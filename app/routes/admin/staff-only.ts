import { Outlet } from "react-router";
import { requireStaff } from "~/.server/http/staff-session";
import type { Route } from "./+types/staff-only";

/** Guards every loader and action beneath it, so that a new route cannot forget to. */
export const middleware: Route.MiddlewareFunction[] = [(args) => void requireStaff(args)];

export default Outlet;
