import { createHash } from "node:crypto";
import type { Response as ExpressResponse, RequestHandler } from "express";
import { LRUCache } from "lru-cache";
import { catalogueVersion, LONGEST_KEPT_MS } from "~/domain/catalog/version.server";
import { anonymousRequest, readCatalogueVisit } from "./catalogue-visit";
import { compress } from "./compression";
import { acceptedEncoding, type Encoding } from "./negotiation";

const MOST_BYTES = 16 * 1024 * 1024;
const HEADER_BYTES = 2048;

interface Page {
  status: number;
  etag: string;
  headers: Record<string, string | number>;
  body: Buffer;
}

type Render = (request: Request, onBehalfOf: ExpressResponse) => Promise<Response>;

/** Answers visitors' catalogue pages, which are all alike, from memory. Every other request passes through. */
export function pageCache(render: Render): RequestHandler {
  const pages = new LRUCache<string, Page, () => Promise<Page | undefined>>({
    // A page also tells the time, in its delivery promises.
    ttl: LONGEST_KEPT_MS,
    maxSize: MOST_BYTES,
    sizeCalculation: ({ body }, key) => body.length + key.length + HEADER_BYTES,
    // Visitors who ask together for a page that is missing wait for one drawing of it.
    fetchMethod: (_key, _stale, { context: draw }) => draw(),
    ignoreFetchAbort: true,
  });

  return async (request, response, next) => {
    const visit = readCatalogueVisit(request);
    if (!visit) return next();
    const encoding = acceptedEncoding(request);
    const { offer, availability } = await catalogueVersion();
    const key = [offer, availability, encoding, visit.isLean, visit.cityId, visit.url].join(" ");
    const draw = async (): Promise<Page | undefined> => pack(await render(anonymousRequest(visit), response), encoding);
    const page = pages.get(key) ?? (await pages.fetch(key, { context: draw }));
    if (!page) return next();

    const { status, headers, etag, body } = page;
    if (status !== 200) pages.delete(key);
    if (status === 200 && request.headers["if-none-match"]?.includes(etag)) response.writeHead(304, headers).end();
    else response.writeHead(status, headers).end(body);
  };
}

async function pack(answer: Response, encoding: Encoding): Promise<Page | undefined> {
  const plain = Buffer.from(await answer.arrayBuffer());
  if (answer.headers.has("Set-Cookie")) return undefined;
  const etag = `"${createHash("sha256").update(plain).digest("base64url").slice(0, 20)}"`;
  // A copy, since a compressor's result can be a view of a far larger block.
  const body = Buffer.from(new Uint8Array(await compress(plain, encoding)).buffer);
  answer.headers.append("Vary", "Accept-Language, Cookie, Accept-Encoding");
  // Weak, because it names the page in any encoding.
  answer.headers.set("ETag", `W/${etag}`);
  if (encoding !== "identity") answer.headers.set("Content-Encoding", encoding);
  const headers = { ...Object.fromEntries(answer.headers), "content-length": body.length };
  return { status: answer.status, headers, etag, body };
}
