import { randomUUID } from "node:crypto";
import { text } from "node:stream/consumers";
import { prerenderToNodeStream } from "react-dom/static";
import { type EntryContext, type HandleErrorFunction, isRouteErrorResponse, ServerRouter } from "react-router";
import { isOutage } from "./.server/platform/outage";
import { connectionContext } from "./.server/web/connection";
import { hashInlineScripts } from "./.server/web/rendering/content-security-policy";
import { deferScripts } from "./.server/web/rendering/defer-scripts";
import { LITE_MODE_HEADERS, wantsLiteMode } from "./.server/web/rendering/lite-mode";
import { IsLiteMode } from "./components/ui/lite-mode";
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
  const isLiteMode = wantsLiteMode(request.headers);
  const { prelude } = await prerenderToNodeStream(
    <TranslationContext value={PAGE_TRANSLATIONS[localeOfPath(new URL(request.url).pathname)]}>
      <IsLiteMode value={isLiteMode}>
        <ServerRouter context={entryContext} url={request.url} nonce={mark} />
      </IsLiteMode>
    </TranslationContext>,
    // React would otherwise send a long part out of order, with a script to put it in place.
    { progressiveChunkSize: Infinity },
  );
  const page = await text(prelude);
  const { html, policy } = hashInlineScripts(import.meta.env.PROD ? deferScripts(page, mark) : page, mark);
  for (const [name, value] of Object.entries(LITE_MODE_HEADERS)) headers.append(name, value);
  headers.set("Content-Type", "text/html; charset=utf-8");
  // Vite's development client adds inline scripts and a socket of its own.
  if (import.meta.env.PROD) headers.set("Content-Security-Policy", policy);
  return new Response(html, { status, headers });
}

export const handleError: HandleErrorFunction = (error, { request, context }) => {
  if (request.signal.aborted || (isRouteErrorResponse(error) && error.status < 500)) return;
  const connection = context.get(connectionContext);
  connection.metOutage ||= isOutage(error);
  connection.log.error({ err: error }, "A request failed");
};
