import { readDetour } from "~/.server/web/drafts";
import { localPath, redirectTo } from "~/.server/web/respond";
import type { Route } from "./+types/detour";

export { goHome as loader } from "~/.server/web/respond";

/** Stands in for a link that leaves a half-filled form. */
export async function action(args: Route.ActionArgs): Promise<Response> {
  return redirectTo(args, localPath((await readDetour(args)).get("next")) ?? "/");
}
