import type { Server, ServerResponse } from "node:http";

/** Under the 30 seconds that Kubernetes, and our Compose file, allow before they kill. */
const DRAIN_MS = 25_000;
const IDLE_SWEEP_MS = 100;

/** Returns a function that stops taking requests, and resolves once those in flight are answered or out of time. */
export function gracefulShutdown(server: Server): () => Promise<void> {
  const inFlight = new Set<ServerResponse>();
  server.prependListener("request", (_request, response) => {
    if (!server.listening) response.setHeader("Connection", "close");
    inFlight.add(response);
    response.on("close", () => inFlight.delete(response));
  });

  return async () => {
    // A proxy that is told so will not send its next request down a connection that is about to close.
    for (const response of inFlight) if (!response.headersSent) response.setHeader("Connection", "close");
    const sweep = setInterval(
      () => (inFlight.size === 0 ? server.closeAllConnections() : server.closeIdleConnections()),
      IDLE_SWEEP_MS,
    );
    const deadline = setTimeout(() => server.closeAllConnections(), DRAIN_MS);
    await new Promise((resolve) => server.close(resolve));
    clearInterval(sweep);
    clearTimeout(deadline);
  };
}
