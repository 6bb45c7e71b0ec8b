import { pagesContext, pathsFor } from "~/.server/web/pages";
import { LOCALES } from "~/i18n/locale";
import { localizePath } from "~/i18n/paths";
import type { Route } from "./+types/robots";

export function loader({ request, context }: Route.LoaderArgs): Response {
  const paths = [...new Set(pathsFor("disallow", context.get(pagesContext)))].sort();
  // A rule covers every path that starts with it.
  const rules = paths.filter((path) => paths.find((other) => path.startsWith(other)) === path);
  const lines = [
    "User-agent: *",
    ...LOCALES.flatMap((locale) => rules.map((path) => `Disallow: ${localizePath(locale, path)}`)),
    `Sitemap: ${new URL("/sitemap.xml", request.url)}`,
  ];
  return new Response(`${lines.join("\n")}\n`, { headers: { "Cache-Control": "public, max-age=3600" } });
}
