import { randomUUID } from "node:crypto";
import type { RequestHandler, Response } from "express";
import { isbot } from "isbot";
import type { Logger } from "pino";
import { logger, scrub } from "../logger";

const ROUTINE = /^\/(assets\/|pictures\/|(healthz|readyz|metrics)$)/;

export const logRequests: RequestHandler = (request, response, next) => {
  const startedAt = performance.now();
  // The query is left out: it can hold a search, or a ticket.
  const { method, path } = request;
  response.setHeader("X-Request-Id", randomUUID());
  response.on("close", () => {
    const line = {
      method,
      // Private links carry their secret in the path.
      path: scrub(path),
      status: response.statusCode,
      crawler: isbot(request.get("User-Agent")) || undefined,
      ms: Math.round(performance.now() - startedAt),
    };
    requestLog(response)[ROUTINE.test(path) ? "debug" : "info"](
      line,
      response.writableFinished ? "Answered" : "Dropped",
    );
  });
  next();
};

export function requestLog(response: Response): Logger {
  return logger.child({ requestId: response.getHeader("X-Request-Id") });
}
