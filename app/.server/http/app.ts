import path from "node:path";
import { createRequestHandler } from "@react-router/express";
import express, { type Express, type RequestHandler, type Response } from "express";
import precompressed from "express-static-gzip";
import { createRequestHandler as createFetchHandler, RouterContextProvider, type ServerBuild } from "react-router";
import { config } from "../config";
import { packageRoot } from "../package-root";
import { admitApiRequest, isApiRequest } from "./api";
import { catalogueOnly, isCataloguePath } from "./catalogue-paths";
import { compressAnswers } from "./compression";
import { connectionContext } from "./connection";
import { answerFault } from "./fallback-page";
import { redirectToPreferredLanguage } from "./language-redirect";
import type { Metrics } from "./metrics";
import { operations } from "./operations";
import { adoptPublicOrigin, refuseForeignPosts } from "./origin";
import { pageCache } from "./page-cache";
import { logRequests, requestLog } from "./request-log";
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

function contextFor(response: Response): RouterContextProvider {
  const context = new RouterContextProvider();
  context.set(connectionContext, { clientAddress: response.req.ip ?? "unknown", log: requestLog(response) });
  return context;
}

const routerOf = (build: Frontend["build"], mode: Frontend["mode"]): RequestHandler =>
  createRequestHandler({ build, mode, getLoadContext: (_request, response) => contextFor(response) });

const passOn: RequestHandler = (_request, _response, next) => next();

/** The quick ways to a catalogue page: kept for a visitor, and drawn for anyone else. Development has neither. */
function catalogueShortcuts({ build, mode }: Frontend): Record<"kept" | "drawn", RequestHandler> {
  if (typeof build === "function") return { kept: passOn, drawn: passOn };
  const catalogue = catalogueOnly(build);
  const [render, route] = [createFetchHandler(catalogue, mode), routerOf(catalogue, mode)];
  return {
    kept: pageCache((request, response) => render(request, contextFor(response))),
    drawn: (request, response, next) => (isCataloguePath(request.path) ? route(request, response, next) : next()),
  };
}

export function createApp(frontend: Frontend, metrics: Metrics | undefined): Express {
  const routes = routerOf(frontend.build, frontend.mode);
  const { kept, drawn } = catalogueShortcuts(frontend);
  const site = express.Router().use(refuseForeignPosts, frontend.assets, redirectToPreferredLanguage, drawn, routes);
  // The API reads no cookie, so a post from another origin can borrow nothing.
  const api = express.Router().use(admitApiRequest, routes);
  return express()
    .disable("x-powered-by")
    .set("trust proxy", config().TRUST_PROXY)
    .use(logRequests, ...(metrics ? [metrics.timeRequests] : []), operations(metrics))
    .use(drainUnreadBody, adoptPublicOrigin, securityHeaders, kept)
    .use(compressAnswers)
    .use((request, response, next) => (isApiRequest(request) ? api : site)(request, response, next))
    .use(answerFault);
}
