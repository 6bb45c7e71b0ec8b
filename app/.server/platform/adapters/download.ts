import type { IncomingMessage } from "node:http";
import redirects from "follow-redirects";
import { RequestFilteringHttpAgent, RequestFilteringHttpsAgent } from "request-filtering-agent";
import { config } from "../config";

const TIME_LIMIT_MS = 30_000;
const MOST_REDIRECTS = 5;

/** Only `unreachable` is worth another try. */
export type DownloadFailure = "notPublic" | "missing" | "tooLarge" | "unreachable";

export class DownloadError extends Error {
  constructor(readonly failure: DownloadFailure) {
    super(`The download failed: ${failure}`);
  }
}

/** Streams what is at an address that a user gave. Each connection, after redirects too, must be to a public host. */
export async function* download(url: string, mostBytes: number): AsyncGenerator<Buffer> {
  let response: IncomingMessage | undefined;
  try {
    response = await get(new URL(url));
    const { statusCode: status = 0, headers } = response;
    if (status !== 200)
      throw new DownloadError(status >= 500 || status === 408 || status === 429 ? "unreachable" : "missing");
    let bytes = 0;
    for await (const chunk of response as AsyncIterable<Buffer>) {
      bytes += chunk.length;
      if (Math.max(bytes, Number(headers["content-length"] ?? 0)) > mostBytes) throw new DownloadError("tooLarge");
      yield chunk;
    }
  } catch (error) {
    if (error instanceof DownloadError) throw error;
    throw new DownloadError(/is not allowed|Unsupported protocol/.test(String(error)) ? "notPublic" : "unreachable");
  } finally {
    response?.destroy();
  }
}

function get(url: URL): Promise<IncomingMessage> {
  const guard = { allowIPAddressList: config().PRIVATE_PICTURE_HOSTS };
  const options = {
    agents: { http: new RequestFilteringHttpAgent(guard), https: new RequestFilteringHttpsAgent(guard) },
    maxRedirects: MOST_REDIRECTS,
    signal: AbortSignal.timeout(TIME_LIMIT_MS),
    headers: { "User-Agent": "Baqah", Accept: "image/jpeg, image/png, image/webp, image/*;q=0.5" },
  };
  return new Promise((resolve, reject) => {
    redirects[url.protocol === "https:" ? "https" : "http"].get(url, options, resolve).on("error", reject);
  });
}
