import { timingSafeEqual } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import express, { type Request, type Response, type Router } from "express";
import { config } from "~/.server/platform/config";
import { fingerprint } from "~/domain/shared/secrets.server";
import { storageProblem } from "~/domain/workflows/health.server";

import type { Metrics } from "./metrics";

/** Probes give up after a few seconds, and should be told no before they do. */
const READY_WITHIN_MS = 2000;

function sendText(response: Response, status: number, text: string): void {
  response.status(status).type("text").set("Cache-Control", "no-store").send(`${text}\n`);
}

function hasBearerToken(request: Request, token: string): boolean {
  const hashed = (text: string): Buffer => Buffer.from(fingerprint(text));
  return timingSafeEqual(hashed(request.get("Authorization") ?? ""), hashed(`Bearer ${token}`));
}

/** What the machines around the shop ask of it. These stand before the app, so they answer when it cannot. */
export function operations(metrics: Metrics | undefined): Router {
  return (
    express
      .Router()
      // Restarting the shop would not bring its database back, so this does not ask it.
      .get("/healthz", (_request, response) => sendText(response, 200, "ok"))
      .get("/readyz", async (_request, response) => {
        const problem = await Promise.race([
          storageProblem(),
          sleep(READY_WITHIN_MS, "The database does not answer", { ref: false }),
        ]);
        sendText(response, problem ? 503 : 200, problem ?? "ok");
      })
      .get("/metrics", async (request, response) => {
        const token = config().METRICS_TOKEN;
        if (!token || !metrics) return sendText(response, 404, "Set METRICS_TOKEN to turn metrics on");
        if (!hasBearerToken(request, token))
          return sendText(response.set("WWW-Authenticate", "Bearer"), 401, "Wrong token");
        response.set({ "Content-Type": metrics.contentType, "Cache-Control": "no-store" }).send(await metrics.report());
      })
  );
}
