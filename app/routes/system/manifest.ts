import { localeOf, localized } from "~/.server/web/i18n";
import { getSettings } from "~/domain/settings/settings.server";
import { directionOf, localizePath } from "~/i18n/paths";
import type { Route } from "./+types/manifest";

export async function loader(args: Route.LoaderArgs): Promise<Response> {
  const locale = localeOf(args);
  const { name, description } = localized(args, await getSettings());
  const manifest = {
    id: "/",
    name,
    short_name: name,
    description,
    lang: locale,
    dir: directionOf(locale),
    start_url: localizePath(locale, "/"),
    scope: "/",
    display: "minimal-ui",
    background_color: "#fdfaf6",
    theme_color: "#173f35",
    icons: [192, 512].map((size) => ({
      src: `/icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: "image/png",
      purpose: "any maskable",
    })),
  };
  return Response.json(manifest, {
    headers: { "Content-Type": "application/manifest+json", "Cache-Control": "public, max-age=3600" },
  });
}
