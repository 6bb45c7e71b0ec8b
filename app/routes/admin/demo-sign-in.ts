import { fail, redirectTo } from "~/.server/web/respond";
import { commonShellData } from "~/.server/web/screens/shell-data";
import { staffSignedInHeaders } from "~/.server/web/staff-session";
import { getSettings } from "~/domain/settings/settings.server";
import { staffOfToken } from "~/domain/staff/sessions.server";
import { homePathOf } from "~/domain/staff/staff";
import type { Route } from "./+types/demo-sign-in";

/** The demo's way in as its sample driver, who has no password. */
export async function loader(args: Route.LoaderArgs): Promise<Response> {
  const { token } = args.params;
  const member = (await commonShellData(args, await getSettings())).isDemo ? await staffOfToken(token) : undefined;
  if (member?.role !== "driver") fail(404, "linkExpired");
  return redirectTo(args, homePathOf(member), { headers: await staffSignedInHeaders(token) });
}
