import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "~": fileURLToPath(new URL("./app", import.meta.url)) } },
  test: {
    include: ["tests/{domain,http,api}/**/*.test.ts"],
    // Far from Riyadh, so that any use of the machine's own time zone shows.
    env: { TZ: "America/Los_Angeles" },
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
});
