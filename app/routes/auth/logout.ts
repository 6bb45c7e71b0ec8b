import { redirectTo } from "~/.server/web/respond";
import { optionalSession, signedOutHeaders } from "~/.server/web/session";
import { revokeToken } from "~/domain/customers/tokens.server";
import type { Route } from "./+types/logout";

export { goHome as loader } from "~/.server/web/respond";

export async function action(args: Route.ActionArgs): Promise<Response> {
  const session = optionalSession(args);
  if (session) await revokeToken(session.token);
  return redirectTo(args, "/login", { headers: await signedOutHeaders(), toast: "auth.loggedOut" });
}
