import { redirect } from "react-router";
import { readBody } from "~/.server/http/body";
import { languageCookie } from "~/.server/http/cookies";
import { localeOf } from "~/.server/http/i18n";
import { localPath } from "~/.server/http/respond";
import { isLocale } from "~/domain/text/locale";
import { localizePath } from "~/i18n/paths";
import type { Route } from "./+types/language";

export { goHome as loader } from "~/.server/http/respond";

export async function action(args: Route.ActionArgs): Promise<Response> {
  const { fields } = await readBody(args);
  const chosen = fields.get("language");
  const locale = isLocale(chosen) ? chosen : localeOf(args);
  return redirect(localizePath(locale, localPath(fields.get("next")) ?? "/"), {
    status: 303,
    headers: { "Set-Cookie": languageCookie.write(locale) },
  });
}
