import { Outlet } from "react-router";
import { signInGuard } from "~/.server/web/session";
import type { PageHandle } from "~/components/layout/page-handle";
import type { Route } from "./+types/signed-in";

export const handle: PageHandle = { i18n: ["problems", "account"], robots: "disallow" };

/** Guards every loader and action beneath it, so that a new route cannot forget to. */
export const middleware: Route.MiddlewareFunction[] = [signInGuard];

export default Outlet;
