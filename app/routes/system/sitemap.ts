import { catalogueBody, isKnownTo } from "~/.server/web/catalogue-bodies";
import { pagesContext, pathsFor } from "~/.server/web/pages";
import { listCategories, listOccasions } from "~/domain/catalog/collections.server";
import { hasOffers } from "~/domain/catalog/listings.server";
import { productPath } from "~/domain/catalog/product-path";
import { visibleProductNames } from "~/domain/catalog/products.server";

import { LOCALES, type Locale } from "~/i18n/locale";
import { localizePath } from "~/i18n/paths";
import type { Route } from "./+types/sitemap";

export async function loader(args: Route.LoaderArgs): Promise<Response> {
  const body = await catalogueBody(args, () => writeSitemap(args));
  const headers = {
    "Content-Type": "application/xml; charset=utf-8",
    "Cache-Control": "public, max-age=3600",
    ETag: `W/${body.tag}`,
  };
  return isKnownTo(args.request, body)
    ? new Response(null, { status: 304, headers })
    : new Response(body.text, { headers });
}

async function writeSitemap({ request, context }: Route.LoaderArgs): Promise<string> {
  const origin = new URL(request.url).origin.replace(/[&"']/g, (character) => `&#${character.charCodeAt(0)};`);
  const paths = [
    ...pathsFor("sitemap", context.get(pagesContext)),
    ...(await listCategories()).map(({ id }) => `/categories/${id}`),
    ...(await listOccasions()).map(({ id }) => `/catalogs/${id}`),
    ...((await hasOffers()) ? ["/offers"] : []),
  ];
  const pages = [
    ...paths.map((path) => () => path),
    ...(await visibleProductNames()).map(
      ({ id, name }) =>
        (locale: Locale) =>
          encodeURI(productPath({ id, name: name[locale] })),
    ),
  ];
  const entries = pages.flatMap((pathIn) => {
    const urlIn = (locale: Locale): string => origin + localizePath(locale, pathIn(locale));
    const twins = LOCALES.map((locale) => `<xhtml:link rel="alternate" hreflang="${locale}" href="${urlIn(locale)}"/>`);
    return LOCALES.map((locale) => `<url><loc>${urlIn(locale)}</loc>${twins.join("")}</url>`);
  });
  const xml = [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">',
    ...entries,
    "</urlset>",
  ];
  return xml.join("\n");
}
