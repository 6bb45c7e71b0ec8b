import { reactRouter } from "@react-router/dev/vite";
import { defineConfig, type UserConfig } from "vite";

const OLDEST_BROWSERS = ["chrome90", "safari14.1"];

/**
 * Left alone, the bundler gives every shared icon a file. A few larger files compress far better, and shorten the
 * route manifest that lists them. Each takes what it imports with it, unless an earlier one has.
 */
const CHUNKS = {
  // Apart, so that a phone keeps it from one release to the next.
  framework: /node_modules\/(react|react-dom|react-router)\//,
  shop: /app\/components\/(layout\/(shell|error-page|private-heading)|catalog\/listing-page|home\/home-page)\.tsx$/,
  forms:
    /@conform-to\/react\/|\/forms\/(checked-form|choice-fields|submit-button)|app\/(i18n\/problems|domain\/(ids|text))/,
  checks: /app\/components\/forms\/(parse-fields|use-checked-form)\.ts$/,
};

// The command, the server and the routes are one bundle, so they share one database connection.
const server: UserConfig = {
  resolve: { tsconfigPaths: true },
  build: { target: "node20", rollupOptions: { input: "app/.server/cli/main.ts" } },
};

const browser: UserConfig = {
  // Conform takes four functions from the whole of zod. The small edition, which our forms use, has them too.
  resolve: { tsconfigPaths: true, alias: [{ find: /^zod\/v4$/, replacement: "zod/mini" }] },
  build: {
    target: OLDEST_BROWSERS,
    cssTarget: OLDEST_BROWSERS,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rollupOptions: {
      output: { codeSplitting: { groups: Object.entries(CHUNKS).map(([name, test]) => ({ name, test })) } },
    },
  },
};

export default defineConfig(({ isSsrBuild }) => ({ plugins: [reactRouter()], ...(isSsrBuild ? server : browser) }));
