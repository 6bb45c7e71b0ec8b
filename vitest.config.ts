import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const MINUTE = 60_000;

export default defineConfig({
  resolve: { alias: { "~": fileURLToPath(new URL("./app", import.meta.url)) } },
  test: {
    // Far from Riyadh, so that any use of the machine's own time zone shows.
    env: { TZ: "America/Los_Angeles", AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: "true" },
    testTimeout: MINUTE,
    hookTimeout: 2 * MINUTE,
    // Tests mostly wait for a server or a disk, so no core is kept free.
    maxWorkers: "100%",
    projects: [
      {
        extends: true,
        test: {
          name: "quick",
          include: ["tests/{domain,http,api,lint}/**/*.test.ts"],
          globalSetup: "tests/support/database-template.ts",
          execArgv: ["--require", "./tests/support/quick-scrypt.cjs"],
          // Importing the shop anew for each file would take longer than most files do.
          isolate: false,
          restoreMocks: true,
        },
      },
      // One at a time: they stop and start the PostgreSQL that they share.
      {
        extends: true,
        test: { name: "faults", include: ["tests/faults/*.test.ts"], testTimeout: 5 * MINUTE, fileParallelism: false },
      },
      {
        extends: true,
        test: {
          name: "install",
          include: ["tests/install/*.test.ts"],
          testTimeout: 15 * MINUTE,
          fileParallelism: false,
        },
      },
    ],
  },
});
