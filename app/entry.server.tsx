import { randomUUID } from "node:crypto";
import { renderToString } from "react-dom/server";
import { type EntryContext, type HandleErrorFunction, isRouteErrorResponse, ServerRouter } from "react-router";
import { connectionContext } from "./.server/http/connection";
import { sealScripts } from "./.server/http/content-security-policy";
import { handOverData } from "./.server/http/hand-over-data";
import { holdScripts } from "./.server/http/hold-scripts";
import { LEAN_HEADERS, wantsLeanPages } from "./.server/http/lean";
import { isOutage } from "./.server/outage";
import { IsLean } from "./components/ui/lean";
import { localeOfPath } from "./i18n/paths";
import { PAGE_TRANSLATIONS } from "./i18n/resources.server";
import { TranslationContext } from "./i18n/use-translation";

export default async function handleRequest(
  request: Request,
  status: number,
  headers: Headers,
  entryContext: EntryContext,
): Promise<Response> {
  const mark = randomUUID();
  const isLean = wantsLeanPages(request.headers);
  let page = renderToString(
    <TranslationContext value={PAGE_TRANSLATIONS[localeOfPath(new URL(request.url).pathname)]}>
      <IsLean value={isLean}>
        <ServerRouter context={neededToDraw(entryContext)} url={request.url} nonce={mark} />
      </IsLean>
    </TranslationContext>,
  );
  if (!isLean && entryContext.serverHandoffStream) {
    if (import.meta.env.PROD) page = holdScripts(page, mark);
    page = await handOverData(page, entryContext.serverHandoffStream, mark);
  }
  const { html, policy } = sealScripts(`<!DOCTYPE html>${page}`, mark);
  for (const [name, value] of Object.entries(LEAN_HEADERS)) headers.append(name, value);
  headers.set("Content-Type", "text/html; charset=utf-8");
  // Vite's development client adds inline scripts and a socket of its own.
  if (import.meta.env.PROD) headers.set("Content-Security-Policy", policy);
  return new Response(html, { status, headers });
}

function neededToDraw(context: EntryContext): EntryContext {
  const { manifest, staticHandlerContext } = context;
  // The router would otherwise build a component for each of the shop's routes, to draw four of them.
  const matched = staticHandlerContext.matches.map(({ route: { id } }) => [id, manifest.routes[id]]);
  return { ...context, manifest: { ...manifest, routes: Object.fromEntries(matched) }, serverHandoffStream: undefined };
}

export const handleError: HandleErrorFunction = (error, { request, context }) => {
  if (request.signal.aborted || (isRouteErrorResponse(error) && error.status < 500)) return;
  const connection = context.get(connectionContext);
  connection.metOutage ||= isOutage(error);
  connection.log.error({ err: error }, "A request failed");
};
