import { redirectTo } from "~/.server/web/respond";
import { optionalStaffSession, staffSignedOutHeaders } from "~/.server/web/staff-session";
import { endStaffSession } from "~/domain/staff/sessions.server";
import type { Route } from "./+types/logout";

export function loader(args: Route.LoaderArgs): Response {
  return redirectTo(args, "/admin");
}

export async function action(args: Route.ActionArgs): Promise<Response> {
  const session = optionalStaffSession(args);
  if (session) await endStaffSession(session.token);
  return redirectTo(args, "/admin/login", { headers: await staffSignedOutHeaders(), toast: "auth.loggedOut" });
}
