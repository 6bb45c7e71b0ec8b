import { randomUUID } from "node:crypto";
import type { RequestHandler, Response } from "express";
import type { Logger } from "pino";
import { logger, scrub, tracedRequestId } from "~/.server/platform/logger";
import { isCrawler } from "./negotiation";

const ROUTINE = /^\/(assets\/|pictures\/|(healthz|readyz|metrics)$)/;

export const logRequests: RequestHandler = (request, response, next) => {
  const startedAt = performance.now();
  // The query is left out: it can hold a search, or a ticket.
  const { method, path } = request;
  const requestId = randomUUID();
  response.setHeader("X-Request-Id", requestId);
  response.on("close", () => {
    const line = {
      requestId,
      method,
      // Private links carry their secret in the path.
      path: scrub(path),
      status: response.statusCode,
      crawler: isCrawler(request) || undefined,
      ms: Math.round(performance.now() - startedAt),
    };
    logger[ROUTINE.test(path) ? "debug" : "info"](line, response.writableFinished ? "Answered" : "Dropped");
  });
  if (logger.isLevelEnabled("debug")) tracedRequestId.run(requestId, next);
  else next();
};

export function requestLog(response: Response): Logger {
  return logger.child({ requestId: response.getHeader("X-Request-Id") });
}
