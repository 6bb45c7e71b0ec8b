import path from "node:path";
import { createRequestHandler } from "@react-router/express";
import compression from "compression";
import express, { type Express, type RequestHandler } from "express";
import { RouterContextProvider, type ServerBuild } from "react-router";
import { config } from "../config";
import { packageRoot } from "../package-root";
import { admitApiRequest, isApiRequest } from "./api";
import { connectionContext } from "./connection";
import { answerFault } from "./fallback-page";
import { redirectToPreferredLanguage } from "./language-redirect";
import type { Metrics } from "./metrics";
import { operations } from "./operations";
import { adoptPublicOrigin, refuseForeignPosts } from "./origin";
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
    .use("/assets", express.static(path.join(client, "assets"), { immutable: true, maxAge: "1y", fallthrough: false }))
    .use(express.static(client, { maxAge: "1d", index: false, redirect: false }));
  return { assets, build: await import("virtual:react-router/server-build"), mode: "production" };
}

export function createApp({ assets, build, mode }: Frontend, metrics: Metrics | undefined): Express {
  const routes = createRequestHandler({
    build,
    mode,
    getLoadContext(request, response): RouterContextProvider {
      const context = new RouterContextProvider();
      context.set(connectionContext, { clientAddress: request.ip ?? "unknown", log: requestLog(response) });
      return context;
    },
  });
  const site = express.Router().use(refuseForeignPosts, assets, redirectToPreferredLanguage, routes);
  // The API reads no cookie, so a post from another origin can borrow nothing.
  const api = express.Router().use(admitApiRequest, routes);
  return express()
    .disable("x-powered-by")
    .set("trust proxy", config().TRUST_PROXY)
    .use(logRequests, ...(metrics ? [metrics.timeRequests] : []), operations(metrics))
    .use(drainUnreadBody, adoptPublicOrigin, securityHeaders, compression())
    .use((request, response, next) => (isApiRequest(request) ? api : site)(request, response, next))
    .use(answerFault);
}
