import type { ServerBuild } from "react-router";
import { createServer } from "vite";
import { readConfig } from "~/.server/platform/config";

// The server is loaded through Vite as well, so that it and the routes share one copy of each module.
const vite = await createServer({ server: { middlewareMode: true }, appType: "custom" });
const { serve } = (await vite.ssrLoadModule("/app/.server/main/cli/serve.ts")) as typeof import("./serve");

await serve(readConfig({ DEMO: "1", ...process.env }), {
  assets: vite.middlewares,
  build: () => vite.ssrLoadModule("virtual:react-router/server-build") as Promise<ServerBuild>,
  mode: "development",
});
