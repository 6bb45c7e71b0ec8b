import { redirect } from "react-router";
import { languageCookie } from "~/.server/web/cookies";
import { readDetour } from "~/.server/web/drafts";
import { localeOf } from "~/.server/web/i18n";
import { localPath } from "~/.server/web/respond";
import { isLocale } from "~/i18n/locale";
import { localizePath } from "~/i18n/paths";
import type { Route } from "./+types/language";

export { goHome as loader } from "~/.server/web/respond";

export async function action(args: Route.ActionArgs): Promise<Response> {
  const fields = await readDetour(args);
  const chosen = fields.get("language");
  const locale = isLocale(chosen) ? chosen : localeOf(args);
  return redirect(localizePath(locale, localPath(fields.get("next")) ?? "/"), {
    status: 303,
    headers: { "Set-Cookie": languageCookie.write(locale) },
  });
}
