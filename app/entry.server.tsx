import { randomUUID } from "node:crypto";
import { PassThrough } from "node:stream";
import { text } from "node:stream/consumers";
import type { ReactNode } from "react";
import { renderToPipeableStream } from "react-dom/server";
import { I18nextProvider } from "react-i18next";
import {
  type EntryContext,
  type HandleErrorFunction,
  isRouteErrorResponse,
  type RouterContextProvider,
  ServerRouter,
} from "react-router";
import { connectionContext } from "./.server/http/connection";
import { sealScripts } from "./.server/http/content-security-policy";
import { i18nextOf } from "./.server/http/i18n";
import { isOutage } from "./.server/outage";

export default async function handleRequest(
  request: Request,
  status: number,
  headers: Headers,
  entryContext: EntryContext,
  context: RouterContextProvider,
): Promise<Response> {
  const mark = randomUUID();
  const rendered = await renderWhole(
    <I18nextProvider i18n={i18nextOf({ request, context })}>
      <ServerRouter context={entryContext} url={request.url} nonce={mark} />
    </I18nextProvider>,
    mark,
  );
  const { html, policy } = sealScripts(rendered, mark);
  headers.set("Content-Type", "text/html; charset=utf-8");
  // Vite's development client adds inline scripts and a socket of its own.
  if (import.meta.env.PROD) headers.set("Content-Security-Policy", policy);
  return new Response(html, { status, headers });
}

/** Nothing is streamed, since late parts need a script to appear. `renderToString` would drop the loaders' data. */
function renderWhole(page: ReactNode, nonce: string): Promise<string> {
  return new Promise((resolve, reject) => {
    const { pipe } = renderToPipeableStream(page, {
      nonce,
      progressiveChunkSize: Infinity,
      onAllReady: () => resolve(text(pipe(new PassThrough()))),
      onShellError: reject,
      onError: reject,
    });
  });
}

export const handleError: HandleErrorFunction = (error, { request, context }) => {
  if (request.signal.aborted || (isRouteErrorResponse(error) && error.status < 500)) return;
  const connection = context.get(connectionContext);
  connection.metOutage ||= isOutage(error);
  connection.log.error({ err: error }, "A request failed");
};
