import { readBody } from "~/.server/web/body";
import { dayCookie } from "~/.server/web/cookies";
import { toastRefusal } from "~/.server/web/forms";
import { localPath, redirectTo } from "~/.server/web/respond";
import { toastMiddleware } from "~/.server/web/toast";
import { parseBookableDay } from "~/domain/delivery/schedule";
import { refuse } from "~/domain/shared/result";
import type { Route } from "./+types/day";

export { goHome as loader } from "~/.server/web/respond";

/** A chip posts `day`, and the date field `date`. An empty one is any day. */
export async function action(args: Route.ActionArgs): Promise<Response> {
  const { fields } = await readBody(args);
  const typed = String(fields.get("day") ?? fields.get("date") ?? "");
  const reading = typed ? parseBookableDay(typed, new Date()) : { value: "" };
  if ("problem" in reading) toastRefusal(args, refuse(reading.problem));
  const headers = "value" in reading ? { "Set-Cookie": dayCookie.write(reading.value) } : undefined;
  return redirectTo(args, localPath(fields.get("next")) ?? "/products", { headers });
}

export const middleware: Route.MiddlewareFunction[] = [toastMiddleware];
