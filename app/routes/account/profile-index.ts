import { redirectTo } from "~/.server/web/respond";
import type { Route } from "./+types/profile-index";

export function loader(args: Route.LoaderArgs): Response {
  return redirectTo(args, "/profile/general-info");
}
