import { LOCALES } from "~/domain/text/locale";
import { localizePath } from "~/i18n/paths";
import type { Route } from "./+types/robots";

const NOT_FOR_CRAWLERS = [
  "/admin",
  "/cart",
  "/checkout",
  "/order/",
  "/pay/",
  "/profile",
  "/search",
  "/track-order",
  "/wishlist",
];

export function loader({ request }: Route.LoaderArgs): Response {
  const lines = [
    "User-agent: *",
    ...LOCALES.flatMap((locale) => NOT_FOR_CRAWLERS.map((path) => `Disallow: ${localizePath(locale, path)}`)),
    `Sitemap: ${new URL("/sitemap.xml", request.url)}`,
  ];
  return new Response(`${lines.join("\n")}\n`, { headers: { "Cache-Control": "public, max-age=3600" } });
}
