import { cityCookie } from "~/.server/web/cookies";
import { readDetour } from "~/.server/web/drafts";
import { localPath, redirectTo } from "~/.server/web/respond";
import { findCity } from "~/domain/delivery/places.server";
import { parseId } from "~/domain/shared/ids";
import type { Route } from "./+types/city";

export { goHome as loader } from "~/.server/web/respond";

export async function action(args: Route.ActionArgs): Promise<Response> {
  const fields = await readDetour(args);
  const city = await findCity(parseId(String(fields.get("cityId"))));
  const headers = city && { "Set-Cookie": cityCookie.write(String(city.id)) };
  return redirectTo(args, localPath(fields.get("next")) ?? "/", { headers });
}
