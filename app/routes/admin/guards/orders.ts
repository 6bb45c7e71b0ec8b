import type { MiddlewareFunction } from "react-router";
import { redirectTo } from "~/.server/web/respond";
import { currentStaff, permissionGuard } from "~/.server/web/staff-session";
import { homePathOf } from "~/domain/staff/staff";

/** `/admin` is where everyone starts, so a driver is sent on from there and not refused. */
const toOwnHome: MiddlewareFunction<Response> = (args) => {
  const home = homePathOf(currentStaff(args));
  const isAtStart = args.request.method === "GET" && /\/admin\/?$/.test(new URL(args.request.url).pathname);
  if (isAtStart && home !== "/admin") throw redirectTo(args, home);
};

export const middleware = [toOwnHome, permissionGuard("orders")];

export { default, loader } from "./layout";
