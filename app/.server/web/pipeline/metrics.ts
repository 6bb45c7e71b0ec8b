import type { RequestHandler } from "express";
import { collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import { backlogCounts } from "~/domain/workflows/health.server";
import { zatcaStatus } from "~/domain/zatca/status.server";
import { localizePath } from "~/i18n/paths";

export interface Metrics {
  timeRequests: RequestHandler;
  contentType: string;
  report(): Promise<string>;
}

/** A label has only these values, so that no URL can leak into the metrics or multiply them. */
const AREAS = [
  "api",
  "admin",
  "checkout",
  "cart",
  "order",
  "pay",
  "webhooks",
  "profile",
  "pictures",
  "assets",
  "files",
  "healthz",
  "readyz",
  "metrics",
];
const METHODS = ["GET", "HEAD", "POST", "PUT", "DELETE"];

export function createMetrics(): Metrics {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });
  const durations = new Histogram({
    name: "http_request_duration_seconds",
    help: "From a request's arrival to the end of its answer",
    labelNames: ["method", "area", "status"],
    buckets: [0.005, 0.025, 0.1, 0.25, 1, 5, 30],
    registers,
  });
  const databaseUp = new Gauge({ name: "baqah_database_up", help: "1 while the database answers", registers });
  const work = new Gauge({
    name: "baqah_work_in_hand",
    help: "What waits in the database, so the same on every instance",
    labelNames: ["kind"],
    registers,
  });

  const unreported = new Gauge({
    name: "baqah_zatca_oldest_unreported_seconds",
    help: "The age of the oldest invoice or credit note that ZATCA has yet to take; 0 when there is none",
    registers,
  });

  return {
    contentType: registry.contentType,
    timeRequests(request, response, next) {
      const [, first] = localizePath("en", request.path).split(/[/.]/);
      const stop = durations.startTimer({
        method: METHODS.includes(request.method) ? request.method : "other",
        area: AREAS.find((area) => area === first) ?? "shop",
      });
      response.on("close", () => stop({ status: response.writableFinished ? response.statusCode : "dropped" }));
      next();
    },
    async report() {
      const counts = await backlogCounts().catch(() => undefined);
      databaseUp.set(counts ? 1 : 0);
      work.reset();
      for (const [kind, count] of Object.entries(counts ?? {})) work.set({ kind }, count);
      const oldest = counts && (await zatcaStatus()).oldestUnreportedAt;
      if (counts) unreported.set(oldest ? (Date.now() - Date.parse(oldest)) / 1000 : 0);
      return registry.metrics();
    },
  };
}
