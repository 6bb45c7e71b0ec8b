import { createHash } from "node:crypto";
import type { Response as ExpressResponse, RequestHandler } from "express";
import { LRUCache } from "lru-cache";
import { CACHE_TTL_MS } from "~/domain/catalog/version.server";
import { pageVersion } from "~/domain/workflows/page-version.server";
import { anonymousRequest, type CacheRule, readCacheableRequest } from "./cacheable-request";
import { compress } from "./compression";
import { acceptedEncoding, type Encoding } from "./negotiation";

const MOST_BYTES = 16 * 1024 * 1024;
const HEADER_BYTES = 2048;

interface CachedPage {
  status: number;
  etag: string;
  headers: Record<string, string | number>;
  body: Buffer;
}

type Render = (request: Request, onBehalfOf: ExpressResponse) => Promise<Response>;

/** Answers visitors' catalogue pages, which are all alike, from memory. Every other request passes through. */
export function pageCache(rule: CacheRule, render: Render): RequestHandler {
  const pages = new LRUCache<string, CachedPage, () => Promise<CachedPage | undefined>>({
    // A page also tells the time, in its delivery promises.
    ttl: CACHE_TTL_MS,
    maxSize: MOST_BYTES,
    sizeCalculation: ({ body }, key) => body.length + key.length + HEADER_BYTES,
    // Visitors who ask together for a page that is missing wait for one render of it.
    fetchMethod: (_key, _stale, { context: renderPage }) => renderPage(),
    ignoreFetchAbort: true,
  });

  return async (request, response, next) => {
    const cacheable = readCacheableRequest(request, rule);
    if (!cacheable) return next();
    const encoding = acceptedEncoding(request);

    const key = [
      await pageVersion(),
      encoding,
      cacheable.isLiteMode,
      cacheable.cityId,
      cacheable.day,
      cacheable.url,
    ].join(" ");
    const renderPage = async (): Promise<CachedPage | undefined> =>
      toCachedPage(await render(anonymousRequest(cacheable), response), encoding);
    const kept = pages.get(key);
    const page = kept ?? (await pages.fetch(key, { context: renderPage }));
    if (!page) return next();

    const { status, headers, etag, body } = page;
    if (status !== 200) pages.delete(key);
    response.setHeader("Cache-Status", kept ? "baqah; hit" : "baqah; fwd=miss");
    if (status === 200 && request.headers["if-none-match"]?.includes(etag)) response.writeHead(304, headers).end();
    else response.writeHead(status, headers).end(body);
  };
}

async function toCachedPage(rendered: Response, encoding: Encoding): Promise<CachedPage | undefined> {
  const plain = Buffer.from(await rendered.arrayBuffer());
  if (rendered.headers.has("Set-Cookie")) return undefined;
  const etag = `"${createHash("sha256").update(plain).digest("base64url").slice(0, 20)}"`;
  // A copy, since a compressor's result can be a view of a far larger block.
  const body = Buffer.from(new Uint8Array(await compress(plain, encoding)).buffer);
  rendered.headers.append("Vary", "Accept-Language, Cookie, Accept-Encoding");
  // Weak, because it names the page in any encoding.
  rendered.headers.set("ETag", `W/${etag}`);
  if (encoding !== "identity") rendered.headers.set("Content-Encoding", encoding);
  const headers = { ...Object.fromEntries(rendered.headers), "content-length": body.length };
  return { status: rendered.status, headers, etag, body };
}
