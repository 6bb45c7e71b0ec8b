import { createServer, IncomingMessage, type Server, ServerResponse } from "node:http";
import type { Express } from "express";

const SILENCE_MS = 60_000;

export function createHttpServer(app: Express): Server {
  // Express changes the prototype of each request and response unless they have its own already. That undoes V8's
  // optimisations throughout Node's HTTP code.
  class AppRequest extends IncomingMessage {}
  class AppResponse extends ServerResponse<AppRequest> {}
  app.request = Object.setPrototypeOf(AppRequest.prototype, app.request);
  app.response = Object.setPrototypeOf(AppResponse.prototype, app.response);

  const options = {
    IncomingMessage: AppRequest,
    ServerResponse: AppResponse as typeof ServerResponse,
    // A slow upload may take as long as it needs. Only slow headers, or silence, end a request.
    requestTimeout: 0,
    headersTimeout: SILENCE_MS,
    // An idle connection outlasts a load balancer's usual minute, so that the shop never closes one under it.
    keepAliveTimeout: SILENCE_MS + 5000,
  };
  return createServer(options, app).setTimeout(SILENCE_MS);
}
