import { redirectTo } from "~/.server/http/respond";
import { requireSession } from "~/.server/http/session";
import type { Route } from "./+types/profile-index";

export function loader(args: Route.LoaderArgs): Response {
  requireSession(args);
  return redirectTo(args, "/profile/general-info");
}
