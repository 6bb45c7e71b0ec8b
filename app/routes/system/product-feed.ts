import { Readable } from "node:stream";
import { createReadableStreamFromReadable } from "@react-router/node";
import { localeOf } from "~/.server/web/i18n";
import { productFeed } from "~/domain/workflows/product-feed.server";
import type { Route } from "./+types/product-feed";

export function loader(args: Route.LoaderArgs): Response {
  const feed = Readable.from(productFeed(new URL(args.request.url).origin, localeOf(args)), { objectMode: false });
  return new Response(createReadableStreamFromReadable(feed), {
    headers: { "Content-Type": "application/xml; charset=utf-8", "Cache-Control": "no-cache" },
  });
}
