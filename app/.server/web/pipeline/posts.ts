import { createReadableStreamFromReadable, writeReadableStreamToWritable } from "@react-router/node";
import type { Response as ExpressResponse, RequestHandler } from "express";
import { ownOrigin } from "./origin";

type Handle = (request: Request, onBehalfOf: ExpressResponse) => Promise<Response>;

/**
 * A second tap makes the browser drop the first post. React Router's own adapter would then abandon that post with its
 * action still running, and the repeat would have no answer to wait for. This sees every post through.
 */
export function seePostsThrough(handle: Handle): RequestHandler {
  return async (request, response, next) => {
    if (request.method !== "POST") return next();
    const headers = Object.entries(request.headers).map(([name, value]): [string, string] => [name, String(value)]);
    const init = { method: "POST", headers, body: createReadableStreamFromReadable(request), duplex: "half" };
    const answer = await handle(new Request(ownOrigin(request) + request.originalUrl, init), response);

    response.status(answer.status);
    for (const [name, value] of answer.headers) response.append(name, value);
    if (answer.body && !response.closed) await writeReadableStreamToWritable(answer.body, response);
    else response.end();
  };
}
