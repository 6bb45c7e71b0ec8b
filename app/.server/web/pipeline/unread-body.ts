import type { RequestHandler } from "express";

const PATIENCE_MS = 60_000;

/** A browser shows no answer until it has sent its whole form, so what a refusal left unread is drained for a while. */
export const drainUnreadBody: RequestHandler = (request, response, next) => {
  response.on("finish", () => {
    if (request.complete) return;
    const timer = setTimeout(() => request.destroy(), PATIENCE_MS).unref();
    request
      .removeAllListeners("data")
      .once("close", () => clearTimeout(timer))
      .resume();
  });
  next();
};
