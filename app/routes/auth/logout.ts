import { redirectTo } from "~/.server/http/respond";
import { optionalSession, signedOutHeaders } from "~/.server/http/session";
import { revokeToken } from "~/domain/customers/tokens.server";
import type { Route } from "./+types/logout";

export { goHome as loader } from "~/.server/http/respond";

export async function action(args: Route.ActionArgs): Promise<Response> {
  const session = optionalSession(args);
  if (session) await revokeToken(session.token);
  return redirectTo(args, "/login", { headers: await signedOutHeaders(), toast: "auth.loggedOut" });
}
