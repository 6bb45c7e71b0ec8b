import path from "node:path";
import { createRequestHandler } from "@react-router/express";
import express, { type Express, type RequestHandler, type Response } from "express";
import precompressed from "express-static-gzip";
import { createRequestHandler as createFetchHandler, RouterContextProvider, type ServerBuild } from "react-router";
import { config } from "~/.server/platform/config";
import { packageRoot } from "~/.server/platform/package-root";
import { connectionContext } from "../connection";
import { type Page, pagesContext, pagesOf } from "../pages";
import { isApiRequest, normalizeApiRequest } from "./api";
import { cacheRuleOf } from "./cacheable-request";
import { compressResponses } from "./compression";
import { countVisits } from "./count-visits";
import { errorHandler } from "./fallback-page";
import { redirectToPreferredLanguage } from "./language-redirect";
import type { Metrics } from "./metrics";
import { operations } from "./operations";
import { adoptPublicOrigin, refuseForeignPosts } from "./origin";
import { pageCache } from "./page-cache";
import { seePostsThrough } from "./posts";
import { logRequests, requestLog } from "./request-log";
import { byFirstSegment } from "./route-groups";
import { securityHeaders } from "./security-headers";
import { drainUnreadBody } from "./unread-body";

/** The React Router app: its build in production, or Vite in development. */
export interface Frontend {
  assets: RequestHandler;
  build: ServerBuild | (() => Promise<ServerBuild>);
  mode: "production" | "development";
}

export async function productionFrontend(): Promise<Frontend> {
  const client = path.join(packageRoot, "build/client");
  const assets = express
    .Router()
    .use(
      "/assets",
      precompressed(path.join(client, "assets"), {
        index: false,
        enableBrotli: true,
        orderPreference: ["br"],
        serveStatic: { immutable: true, maxAge: "1y", fallthrough: false },
      }),
    )
    .get(/^\/[^/]+\.(ico|png|svg)$/, express.static(client, { maxAge: "1d", index: false, redirect: false }));
  return { assets, build: await import("virtual:react-router/server-build"), mode: "production" };
}

function contextFor(response: Response, pages: Page[], isShared = false): RouterContextProvider {
  const context = new RouterContextProvider();
  context.set(connectionContext, { clientAddress: response.req.ip ?? "unknown", log: requestLog(response), isShared });
  context.set(pagesContext, pages);
  return context;
}

export async function createApp({ assets, build, mode }: Frontend, metrics: Metrics | undefined): Promise<Express> {
  const pages = pagesOf(typeof build === "function" ? await build() : build);
  const handlersOf = (
    part: Frontend["build"],
  ): { express: RequestHandler; fetch: ReturnType<typeof createFetchHandler> } => ({
    express: createRequestHandler({ build: part, mode, getLoadContext: (_, response) => contextFor(response, pages) }),
    fetch: createFetchHandler(part, mode),
  });
  // In development the routes change as they are edited.
  const handlersFor = typeof build === "function" ? () => handlersOf(build) : byFirstSegment(build, handlersOf);
  const routes: RequestHandler = (request, response, next) =>
    handlersFor(request.path).express(request, response, next);
  const render: ReturnType<typeof createFetchHandler> = (request, context) =>
    handlersFor(new URL(request.url).pathname).fetch(request, context);
  const cacheRule = cacheRuleOf(pages);
  const cache = pageCache(cacheRule, (request, response) => render(request, contextFor(response, pages, true)));
  const posts = seePostsThrough((request, response) => render(request, contextFor(response, pages)));

  const site = express.Router().use(refuseForeignPosts, assets, redirectToPreferredLanguage, posts, routes);
  // The API reads no cookie, so a post from another origin can borrow nothing.
  const api = express.Router().use(normalizeApiRequest, routes);

  return express()
    .disable("x-powered-by")
    .set("trust proxy", config().TRUST_PROXY)
    .use(logRequests, ...(metrics ? [metrics.timeRequests] : []), operations(metrics))
    .use(
      drainUnreadBody,
      adoptPublicOrigin,
      securityHeaders,
      countVisits(cacheRule),
      ...(mode === "production" ? [cache] : []),
    )
    .use(compressResponses)
    .use((request, response, next) => (isApiRequest(request) ? api : site)(request, response, next))
    .use(errorHandler);
}
