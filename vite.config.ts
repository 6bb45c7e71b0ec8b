import { reactRouter } from "@react-router/dev/vite";
import { defineConfig } from "vite";

const OLDEST_BROWSERS = ["chrome90", "safari14.1"];

export default defineConfig(({ isSsrBuild }) => ({
  plugins: [reactRouter()],
  resolve: { tsconfigPaths: true },
  build: isSsrBuild
    ? // The command, the server and the routes are one bundle, so they share one database connection.
      { target: "node20", rollupOptions: { input: "app/.server/cli/main.ts" } }
    : { target: OLDEST_BROWSERS, cssTarget: OLDEST_BROWSERS, assetsInlineLimit: 0 },
}));
